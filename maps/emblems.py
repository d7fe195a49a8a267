"""The emblems that tokens and props bear, and the words of a name that call for each."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from bosque.words.text import fold, suggestion
from maps.translation import N_, _


class Emblem(NamedTuple):
    title: str
    #: In English and in Spanish, without accents. A plural in -s or -es counts too.
    words: str = ""


#: A calling comes before a kind, so an orc archer is an archer.
PEOPLE = {
    "rider": Emblem(N_("Rider"), "rider horseman cavalry jinete amazona caballeria"),
    "archer": Emblem(
        N_("Archer"),
        "archer bowman hunter huntress poacher ranger arquero arquera "
        "ballestero cazador cazadora furtivo",
    ),
    "chief": Emblem(
        N_("Chief"), "chief chieftain warlord captain boss jefe jefa caudillo capitan capitana"
    ),
    "crown": Emblem(
        N_("Crown"), "crown king queen prince princess corona rey reina principe princesa"
    ),
    "witch": Emblem(N_("Witch"), "witch hag bruja"),
    "wizard": Emblem(
        N_("Wizard"),
        "wizard mage sorcerer sorceress shaman druid mago maga brujo hechicero "
        "hechicera chaman druida",
    ),
    "orc": Emblem(N_("Orc"), "orc orco orca"),
    "goblin": Emblem(N_("Goblin"), "goblin kobold imp trasgo duende"),
    "troll": Emblem(N_("Troll"), "troll ogre trol ogro"),
    "elf": Emblem(N_("Elf"), "elf elves elfo elfa"),
    "dwarf": Emblem(N_("Dwarf"), "dwarf dwarves enano enana"),
    "guard": Emblem(N_("Guard"), "guard sentry soldier knight guardia centinela soldado caballero"),
    "bandit": Emblem(
        N_("Bandit"),
        "bandit thief thieves outlaw assassin spy hooded bandido bandida "
        "bandolero ladron ladrona asesino espia encapuchado encapuchada",
    ),
    "peasant": Emblem(
        N_("Peasant"),
        "peasant farmer villager shepherd campesino campesina aldeano aldeana pastor pastora",
    ),
    "ghost": Emblem(N_("Ghost"), "ghost wight wraith spectre spirit fantasma espectro espiritu"),
    "skull": Emblem(N_("Skull"), "skull skeleton undead zombie calavera esqueleto zombi"),
    "wisp": Emblem(N_("Wisp"), "wisp demon fatuo demonio"),
    "fairy": Emblem(N_("Fairy"), "fairy fairies sprite hada"),
    "person": Emblem(N_("Person")),
    "group": Emblem(N_("Group")),
}
BEASTS = {
    "wolf": Emblem(N_("Wolf"), "wolf wolves warg werewolf lobo loba huargo"),
    "hound": Emblem(N_("Hound"), "hound dog mastiff perro sabueso mastin"),
    "bear": Emblem(N_("Bear"), "bear oso osa"),
    "boar": Emblem(N_("Boar"), "boar jabali"),
    "stag": Emblem(N_("Stag"), "stag deer hart elk ciervo cierva venado alce"),
    "horse": Emblem(N_("Horse"), "horse steed mare pony caballo corcel yegua poni"),
    "fox": Emblem(N_("Fox"), "fox zorro"),
    "spider": Emblem(N_("Spider"), "spider arana"),
    "snake": Emblem(N_("Snake"), "snake serpent viper serpiente vibora culebra"),
    "rat": Emblem(N_("Rat"), "rat rata"),
    "bat": Emblem(N_("Bat"), "bat murcielago"),
    "eagle": Emblem(N_("Eagle"), "eagle hawk goshawk falcon kestrel aguila halcon azor gavilan"),
    "raven": Emblem(N_("Raven"), "raven crow cuervo"),
    "owl": Emblem(N_("Owl"), "owl buho lechuza"),
    "dragon": Emblem(N_("Dragon"), "dragon drake wyrm sierpe"),
    "tree": Emblem(N_("Tree"), "tree treant ent arbol"),
}
SIGNS = {
    "leaf": Emblem(N_("Leaf"), "leaf leaves herb hoja hierba"),
    "star": Emblem(N_("Star"), "star estrella"),
    "moon": Emblem(N_("Moon"), "moon luna"),
    "acorn": Emblem(N_("Acorn"), "acorn seed bellota semilla"),
    "feather": Emblem(N_("Feather"), "feather pluma"),
    "sun": Emblem(N_("Sun"), "sun sol"),
    "oak": Emblem(N_("Oak"), "oak roble"),
    "harp": Emblem(N_("Harp"), "harp lyre bard arpa lira bardo"),
    "flame": Emblem(N_("Flame"), "flame fire llama fuego hoguera"),
}
ARMS = {
    "bow": Emblem(N_("Bow"), "bow longbow crossbow arrow arco ballesta flecha"),
    "sword": Emblem(N_("Sword"), "sword blade sabre espada sable"),
    "axe": Emblem(N_("Axe"), "axe hacha"),
    "spear": Emblem(N_("Spear"), "spear lance pike lanza pica"),
    "dagger": Emblem(N_("Dagger"), "dagger knife knives daga cuchillo punal"),
    "club": Emblem(N_("Club"), "club mace hammer garrote maza martillo"),
    "shield": Emblem(N_("Shield"), "shield escudo"),
}
THINGS = {
    "horn": Emblem(N_("Horn"), "horn cuerno"),
    "cart": Emblem(N_("Cart"), "cart wagon carro carreta carromato"),
    "wheel": Emblem(N_("Wheel"), "wheel carter rueda carretero carretera"),
    "boat": Emblem(N_("Boat"), "boat canoe raft barca bote canoa balsa"),
    "chest": Emblem(N_("Chest"), "chest treasure cofre arca baul tesoro"),
    "crate": Emblem(N_("Crate"), "crate box caja cajon"),
    "barrel": Emblem(N_("Barrel"), "barrel keg cask barril tonel"),
    "sack": Emblem(N_("Sack"), "sack bag pack saco bolsa zurron"),
    "key": Emblem(N_("Key"), "key llave"),
    "torch": Emblem(N_("Torch"), "torch antorcha tea"),
    "lantern": Emblem(N_("Lantern"), "lantern lamp farol linterna lampara"),
    "rope": Emblem(N_("Rope"), "rope cuerda soga"),
    "ladder": Emblem(N_("Ladder"), "ladder escala escalera"),
    "lever": Emblem(N_("Lever"), "lever winch palanca torno"),
    "scroll": Emblem(N_("Scroll"), "scroll letter map message pergamino carta mapa mensaje"),
    "book": Emblem(N_("Book"), "book tome libro grimorio"),
    "potion": Emblem(N_("Potion"), "potion flask bottle pocion frasco botella"),
    "cup": Emblem(N_("Cup"), "cup chalice goblet copa caliz"),
    "cauldron": Emblem(N_("Cauldron"), "cauldron pot caldero olla"),
    "ring": Emblem(N_("Ring"), "ring anillo"),
    "gem": Emblem(N_("Gem"), "gem jewel crystal amulet gema joya cristal amuleto"),
    "coins": Emblem(N_("Coins"), "coin gold moneda oro"),
    "banner": Emblem(N_("Banner"), "banner flag herald estandarte bandera heraldo"),
    "bell": Emblem(N_("Bell"), "bell campana"),
    "cage": Emblem(N_("Cage"), "cage jaula"),
    "trap": Emblem(N_("Trap"), "trap snare trampa cepo"),
    "idol": Emblem(N_("Idol"), "idol totem statue idolo estatua"),
    "rock": Emblem(N_("Rock"), "rock stone boulder roca piedra"),
    "log": Emblem(N_("Log"), "log trunk tronco leno"),
}
EMBLEMS = PEOPLE | BEASTS | SIGNS | ARMS | THINGS


def emblem_title(key: str) -> str:
    return _(EMBLEMS[key].title)


def _checked(key: str) -> str:
    if key and key not in EMBLEMS:
        raise ValueError(_("There is no emblem “{name}”.", name=key) + suggestion(key, EMBLEMS))
    return key


#: An emblem's key. It is empty if none was picked.
EmblemKey = Annotated[str, AfterValidator(_checked)]


@lru_cache(maxsize=4096)
def emblems_for(name: str) -> tuple[str, ...]:
    """Those that a word of the name calls for, in the order of `EMBLEMS`."""
    said = fold(name).split("-")
    singulars = {word.removesuffix(ending) for word in said for ending in ("", "s", "es")}
    return tuple(key for key, each in EMBLEMS.items() if singulars & {*each.words.split()})


def emblem_of_a_thing(name: str) -> str:
    """A thing comes before its owner, so the king's horn is a horn."""
    called_for = emblems_for(name)
    things = (key for key in called_for if key in ARMS or key in THINGS)
    return next(things, called_for[0] if called_for else "sack")
