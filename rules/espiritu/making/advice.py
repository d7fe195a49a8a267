"""What a new player is told as they choose: a question for each aspect, and each skill's use."""

from typing import NamedTuple

from rules.espiritu.translation import N_


class Advice(NamedTuple):
    question: str
    examples: tuple[str, ...] = ()


#: W-9, in the order of the themes. An example with a name in it is given for each other elf.
ASPECTS = (
    Advice(
        N_("What do strangers notice first?"),
        (N_("Eyes like a hawk's"), N_("Quiet as falling snow"), N_("Laughs at the worst times")),
    ),
    Advice(
        N_("Who or what is your elf bound to?"),
        (N_("Sworn to the council"), N_("Friend of the river folk"), N_("Last of my house")),
    ),
    Advice(
        N_("What in the past made your elf this way?"),
        (N_("Raised by wolves"), N_("I saw my village burn"), N_("Ten winters among humans")),
    ),
    Advice(
        N_("What trouble is your elf in just now?"),
        (N_("A debt that I can't pay"), N_("Banished until spring"), N_("Someone follows me")),
    ),
    Advice(
        N_("What does the Wild Hunt mean to your elf?"),
        (N_("I rode with it one night"), N_("It took my sister"), N_("I still hear the horn")),
    ),
    Advice(
        N_("What is there between you and another elf? It can wait."),
        (N_("{name} saved my life"), N_("I must outdo {name}")),
    ),
    Advice(N_("Leave this one blank, and write it when the story shows it.")),
)

#: W-4.
SKILL_USES = {
    "alerta": N_("Notice things, and act early in a fight."),
    "combate": N_("Attack, defend and block, hand to hand."),
    "arco": N_("Shoot at foes up to three zones away."),
    "atletismo": N_("Dodge, run, jump and climb."),
    "resistencia": N_("Bear wounds and weariness. It gives more physical boxes."),
    "voluntad": N_("Stand up to fear and to spells. It gives more mental boxes."),
    "cabalgar": N_("Ride far and fast, and fight from the saddle."),
    "fuerza": N_("Lift, break and push."),
    "cazar": N_("Track, set snares and live off the land."),
    "contactos": N_("Know someone who can help, and hear the news."),
    "encantamientos": N_("Make wards and magic items."),
    "erudicion": N_("Know old tales, healing and learned magic."),
    "intimidacion": N_("Frighten someone into giving way."),
    "intriga": N_("Lie, plot and see through others' plots."),
    "liderazgo": N_("Give orders, and give heart to others."),
    "misterios-del-bosque": N_("Understand the forest, and work its magic."),
    "musica": N_("Sing and play, and move hearts by it."),
    "sigilo": N_("Hide, move unheard and lay an ambush."),
    "socializar": N_("Make friends, and talk people round."),
}
