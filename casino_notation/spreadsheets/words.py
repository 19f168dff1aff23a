"""The words that a table may use, in English, Norwegian, Swedish, Danish, Finnish and Icelandic."""

import re
from functools import lru_cache

from ..text.names import plain_words


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation. `Player_1` and `player1` are two words."""
    return tuple(re.findall(r"[^\W\d_]+|\d+", " ".join(plain_words(text))))


class Vocabulary:
    """Takes each meaning's spellings, parted by spaces. A space within one is left out."""

    def __init__(self, **spellings: str) -> None:
        self._meanings = {
            "".join(words_of(word)): meaning
            for meaning, words in spellings.items()
            for word in words.split()
        }

    def meaning(self, text: str) -> str | None:
        return self._meanings.get("".join(words_of(text)))


_NUMBER = "no nr nro num number nummer numero"
_NAME = "name navn namn nimi nafn"
#: As a web form asks.
_YOUR = "you your my own din ditt dit dine dina min mitt mit mine mina egen egne oma omat sinun"
_PLAYER = "player spiller spelar spelare pelaaja leikmaður participant deltaker deltagare deltager"

#: The headings of a table of results that belong to no one side.
COLUMNS = Vocabulary(
    Event="event tournament turnering stevne tävling stævne turnaus kilpailu tapahtuma mót",
    Site="site venue sted spillested spelplats paikka",
    Date="date dato datum päivä päivämäärä pvm dagsetning",
    Round="round rnd rd runde rond runda omgång omgang kierros umferð",
    Board="board table bord pöytä borð",
    Rules="rules regler säännöt reglur",
    Note="note notes comment comments remark remarks merknad merknader kommentar kommentarer "
    "notat anmärkning bemærkning bemærkninger huomautus huom kommentti",
    game="game match kamp parti spill spel spil peli ottelu leikur",
    players="players pairing spillere spelarna pelaajat",
    deal="deal giv jako utdeling",
    winner="winner winners winning won wonby whowon vinner vinneren vinnere vinnar vinnare "
    "vinnaren segrare vinder vinderen voittaja sigurvegari hvemvant vemvann hvemvandt kukavoitti "
    "victor vant vann vandt vunnet vundet seier seger sejr voitti voitto "
    "wl winloss didyouwin vantdu vanndu vandtdu voititko",
    timestamp="timestamp tidsmerke tidsstempel tidstämpel tidsstämpel aikaleima completiontime",
    loser="loser taper tapar förlorare taber häviäjä",
    ending="ending ended endedby status ruling avslutning avgjørelse avslut afslutning "
    "afgørelse lopetus päätös",
)
#: The words that the heading of a side's name or points is made of.
PARTS = Vocabulary(
    player=f"{_PLAYER} {_NAME} osallistuja pelaajan side p",
    partner="partner makker medspelare",
    team="team pair lag par hold joukkue joukkueen pari lið",
    points="points point pts score scores poeng poengsum poäng pisteet piste pist stig "
    "result results resultat resultater tulos úrslit total totals sum summa",
    filler=f"{_NUMBER} s of the av af for til för final slutt slut",
    first=f"1 a one home hjemme heime hemma koti white hvit vit hvid valkea {_YOUR}",
    second="2 b two away borte borta ude vieras black svart sort musta "
    "opponent opponents their against motstander motstanders motstanderens motståndare "
    "motståndarens modstander modstanders modstanderens vastustaja vastustajan",
    third="3 c three",
    fourth="4 d four",
)
#: What a cell may say in place of points, or in the column for the ending.
ENDINGS = Vocabulary(
    played="played finished complete completed done ok valid normal spilt ferdig spelad klar "
    "spillet færdig pelattu valmis godkjent godkänd godkendt",
    stopped="time ontime timeout stopped ends tid påtid stoppet avbrutt stoppad avbruten "
    "afbrudt aika keskeytetty",
    forfeit="forfeit forfeited ff walkover wo wins ruling noshow ikkemøtt uteblev udeblevet "
    "luovutus luovutusvoitto",
    draw="draw drawn tie tied uavgjort oavgjort uafgjort remis remi tasapeli jafntefli",
    bye="bye fri frirunde frirond ståröver oversitter oversidder vapaa vapaakierros",
    unfinished="unfinished unplayed notplayed postponed ikkespilt utsatt ospelad uppskjuten "
    "udsat kesken",
    invalid="invalid ugyldig ogiltig virheellinen",
)
#: The start of a row that adds up those above it.
SUMS = Vocabulary(sum="total totals grandtotal subtotal sum totalt summa ialt yhteensä samtals")
#: In place of a name, the winner's column may say whether the first of two sides won.
ANSWERS = Vocabulary(
    yes="yes ja kyllä w win won vant vann vandt seier voitto",
    no="no nei nej ei 0 l loss lost tap tapte förlust tabte tappio",
)
#: A heading with one of these is about whoever sent the form in.
SENDER = Vocabulary(sender=_YOUR)
#: The words that a sign-up form puts round a heading.
ASKING = Vocabulary(asking=f"{_YOUR} what s is please enter write hva hvad vad er är skriv mikä on")
#: The words for those on a list, as its heading has them.
LISTS = Vocabulary(
    people="players names participants members entrants entries attendees roster teams spillere "
    "spelarna deltakere deltakerliste deltagere deltagare deltagarlista medlemmer "
    "medlemmar påmeldte anmälda tilmeldte spillerliste pelaajat osallistujat jäsenet "
    "ilmoittautuneet joukkueet"
)
#: The headings of a roster. A table with a `figure` is a report, and no roster.
ROSTER = Vocabulary(
    name=f"{_NAME} {_PLAYER} names players spillere pelaajat osallistuja "
    "participants deltakere members member medlem jäsen "
    "fullname playername fulltnavn fuldenavn fullständigtnamn kokonimi spillernavn spelarnamn "
    "pelaajannimi nimesi heterdu hedderdu teamname lagnavn lagnamn holdnavn joukkueennimi",
    first="first firstname firstnames givenname forename fornavn førenamn förnamn etunimi",
    middle="middlename mellomnavn mellannamn mellemnavn",
    last="last lastname surname familyname etternavn etternamn efternamn efternavn sukunimi",
    alias="alias aliases aka alsoknownas nickname nicknames nick othernames aliaser kallenavn "
    "smeknamn kaldenavn kælenavn lempinimi kutsumanimi aliakset",
    other=f"{_NUMBER} id club klubb klub seura rating elo email epost mail sähköposti phone "
    "telefon puhelin country land maa team lag hold joukkue",
    figure="matchpoints pointsfor pointsagainst played move card",
)
