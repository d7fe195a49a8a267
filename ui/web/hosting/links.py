"""The links that the GM hands out."""

from typing import TYPE_CHECKING, NamedTuple

from ui.web.addresses import with_secret

if TYPE_CHECKING:
    from ui.web.host import Host


class Links(NamedTuple):
    host: "Host"
    #: The page's address, in the room or in public.
    url: str

    def to_seat(self, secret: str) -> str:
        return with_secret(self.url, secret)

    @property
    def invitation(self) -> str:
        if self.host.public:
            return with_secret(self.url, f"join={self.host.keys.company.invitation}")
        return self.url

    @property
    def tv(self) -> str:
        return with_secret(self.url, f"tv={self.host.keys.company.tv}")
