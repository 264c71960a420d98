"""Questions about things: which they are, how many, whether there are any, and whether something holds of one."""

from dataclasses import replace

from kgqa_pipeline.english import clauses, comparisons, numerals, things
from kgqa_pipeline.english.asking import TO_SEE, EnglishAsking, InAScene, among, embedded, what_is, which
from kgqa_pipeline.english.genitives import genitive_of
from kgqa_pipeline.english.link_verbs import asked_by_a_verb
from kgqa_pipeline.english.phrases import EnglishClause, EnglishNounPhrase, spaced
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings.slots import GENITIVE
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import reversed_link
from kgqa_pipeline.wording.predicates import BELONG, HAVE


class AskingWhich(EnglishAsking):
    requests = TO_SEE

    def __init__(self, voice: Voice, nominal: t.Nominal) -> None:
        super().__init__(voice)
        self._nominal, self._things = nominal, things.uncounted(nominal, voice)
        if len(nominal.clauses) == 1 and not (nominal.plural or voice.plain):
            said, worded = nominal.clauses[0], self._things.clauses[0]
            is_the_owner = isinstance(said, t.RelationClause) and said.link.from_one and not said.link.to_one
            if is_the_owner and worded.predicate == HAVE and not worded.open and not self._things.noun.person:
                worded = replace(worded, predicate=BELONG.turned, whose="")  # Not "which unit has the pump X".
            if isinstance(said, t.RelationClause) and worded.of and not (said.negative or said.ends[1:]):
                verb = asked_by_a_verb(reversed_link(said.link), said.ends[0], voice)
                worded = EnglishClause(verb, worded.end, plural=False) if verb else worded
            self._things.clauses = [worded.from_inside()]

    def topic(self) -> EnglishNounPhrase:
        return self._someones() or self._things.phrase("the" if self._nominal.clauses else "all")

    def _someones(self) -> EnglishNounPhrase | None:
        """As in "Ada's skills"."""
        match self._nominal.clauses, self._things.clauses:
            case (t.RelationClause(_, (owner,)),), (said,) if said.of and not (self._things.other or said.adjective):
                if whose := genitive_of(owner, self.voice):
                    return EnglishNounPhrase(self._things.body(0), whose, self._things.plural, self._things.noun.person)
        return None

    def question(self) -> str:
        wh = "which" if self._nominal.clauses else self.voice.vary("which", "what")
        described = self._things
        only_owned = len(described.clauses) == 1 and described.clauses[0].of and not described.among
        return f"{(None if only_owned else which(wh, described)) or what_is(self.topic())}?"

    def indirect(self) -> str | None:
        """ "Which port X was loaded at" is plainer than "the port that X was loaded at"."""
        last = self._things.clauses[-1] if self._things.clauses else None
        needs_a_verb = last and not (last.reduced() or last.whose) and (last.inverted or not self._nominal.plural)
        return embedded("which", self._things) if needs_a_verb else None

    def order(self) -> str:
        vary, topic = self.voice.vary, self.topic()
        if self.indirect():
            return super().order()
        if topic.determiner == "the" and topic.plural and not self._things.other:
            topic.determiner = vary("the", "all", "all the")
        # One names a thing, but not the status or the colour of one.
        of_one = "tell me" if any(each.of for each in self._things.clauses) else "name"
        verbs = ("list", "show", "find", "give me") if self._nominal.plural else (of_one, "find", "show", "give me")
        return self.voice.order(topic.text, *verbs)

    def fronted(self) -> str:
        if not self._nominal.clauses:
            return f"what {self._things.body()} do we have?"
        if not self.indirect() and (said := _from_a_scope("which", self._things)):
            return f"{said}?"
        # "What are the pumps that are new" is a roundabout way to ask which are.
        if (
            self._things.is_brief()
            and not self.indirect()
            and self.question() != (cleft := f"{what_is(self.topic())}?")
        ):
            return cleft
        if indirect := embedded("which", self._things):
            return f"do you know {indirect}?"
        return f"I'm looking for {self.topic().text}."

    def request(self) -> str:
        if self.indirect():
            return super().request()
        listed = spaced("" if self._nominal.clauses else "a list of", self.topic().text)
        return self.voice.vary(*self.requests).format(listed)

    def search(self) -> str:
        return self.question().removesuffix("?") if self.indirect() else super().search()


class AskingTheBest(EnglishAsking):
    requests = TO_SEE

    def __init__(self, voice: Voice, nominal: t.Nominal, ranking: t.RankingModifier) -> None:
        super().__init__(voice)
        self._nominal, self._number = nominal, numerals.how_many(ranking.degree)
        self._things, self._claim = things.described(nominal, voice), things.claim_of(nominal, voice)
        order = in_order(nominal, voice)
        self._order = f", {order}" if order else ""
        self._topic = things.noun_phrase(nominal, voice)
        self._topic.body += self._order
        self._is_top = things.is_a_top(nominal, self._claim)
        # A superlative before its noun, or one that is all that is said of it, needs no verb.
        is_plain = not (nominal.clauses or nominal.resumed) and self._claim.is_had and not self._claim.open
        self._is_a_noun = is_plain or bool(self._claim.adjective) or self._is_top

    def topic(self) -> EnglishNounPhrase:
        return self._topic

    def question(self) -> str:
        described, claim = self._things, self._claim
        if self._is_top or (claim.adjective and not (described.among and not described.clauses)):
            return super().question()
        return f"{self._by_its_verb()}?" if self._is_direct() else self._from_the_pool()

    def indirect(self) -> str | None:
        if self._is_a_noun or not self._is_direct():
            return None
        return self._claim.asking(self._which(), indirectly=True) + self._order

    def order(self) -> str:
        if self._is_a_noun:
            return self.voice.order(self.topic().text, "find", "tell me", "show me")
        return super().order() if self._is_direct() else self._from_the_pool("tell me", ".")

    def request(self) -> str:
        if self._is_a_noun or self._is_direct():
            return super().request()
        return self._from_the_pool("do you know")

    def fronted(self) -> str:
        claim = self._claim
        if self._is_top:
            return f"I'm looking for {self.topic().text}."
        if self._nominal.clauses or self._nominal.among:
            asked = self._from_the_pool()
            return asked if asked != self.question() else f"do you know {self.indirect() or self.topic().text}?"
        if self._is_a_noun:
            return f"{self._by_its_verb() if claim.adjective else what_is(self.topic())}?"
        return f"overall, {self._by_its_verb()}?"

    def search(self) -> str:
        if not self._is_a_noun:
            return self.question().removesuffix("?")
        # Without their article, "three heaviest pumps" could be any three.
        return self.topic().text if self._number and not self._is_top else super().search()

    def _is_direct(self) -> bool:
        return not self._things.clauses if self._things.among else self._things.is_brief()

    def _from_the_pool(self, opener: str = "", mark: str = "?") -> str:
        """As in "which of the pumps in X is the heaviest?", or "of the pumps that feed X, which one is ...?"."""
        described = things.pool_of(self._nominal, self.voice)
        pool = described.phrase("the")
        if (described.as_owned() or described).is_brief() and not self._claim.inverted:
            asked = self._claim.asking(spaced("which", self._number, "of", pool.text), indirectly=bool(opener))
            return f"{spaced(opener, asked)}{self._order}{mark}"
        wh = f"which {self._number or ('ones' if self._nominal.plural else 'one')}"
        wh = "who" if pool.person and not self._nominal.plural else wh
        asked = spaced(opener, self._claim.asking(wh, indirectly=bool(opener)))
        return f"of {pool.text}, {asked}{self._order}{mark}"

    def _which(self) -> str:
        if self._things.body() == "person" and not self._claim.inverted:
            return "who"
        return spaced("which", self._number, "of" * bool(self._things.among), self._things.body())

    def _by_its_verb(self) -> str:
        return self._claim.asking(self._which()) + self._order


class Counting(EnglishAsking):
    def __init__(self, voice: Voice, nominal: t.Nominal) -> None:
        super().__init__(voice)
        self._nominal, self._things = nominal, things.described(nominal, voice)

    def topic(self) -> EnglishNounPhrase:
        return EnglishNounPhrase(f"number of {self._things.body()}", "the")

    def question(self) -> str:
        return f"{which('how many', self._things) or self._there_are()}?"

    def indirect(self) -> str | None:
        return embedded("how many", self._things)

    def order(self) -> str:
        if self._things.clauses and not self._things.is_brief() and self.indirect():
            return super().order()
        return f"count {self._things.phrase('the' if self._nominal.clauses else 'all the').text}."

    def fronted(self) -> str:
        if not self._nominal.clauses:
            return f"how many {self._things.body()} do we have in total?"
        if said := _from_a_scope("how many", self._things):
            return f"{said}?"
        # A place or a "with" can wait until after the verb.
        waits = all(each.adjective or each.predicate.is_place or each.is_had for each in self._things.clauses)
        if waits and self._things.is_brief() and not self._things.among:
            plain = f"{self._there_are()}?"
            if plain != self.question():
                return plain
        indirect = self.indirect()
        return f"do you know {indirect}?" if indirect else f"give me a count of {self._things.phrase('the').text}."

    def _there_are(self) -> str:
        head, tail = self._things.parts()
        if self._things.among or any(each.of for each in self._things.clauses):
            return what_is(self.topic())
        last = self._things.clauses[-1] if self._things.clauses else None
        # A maker does not "have" its pumps, though they are "its pumps".
        if last and last.owner and (last.is_slight or last.predicate == HAVE) and not self._things.parts(-1)[1]:
            return f"how many {head} does {last.owner.removesuffix(GENITIVE)} have"
        return spaced("how many", head, "are there", tail)


class YesOrNo(EnglishAsking):
    """Its topic is a statement."""

    requests = ("can you tell me if {}?", "do you know whether {}?", "I'd like to know whether {}.")

    def order(self) -> str:
        return f"{self.voice.vary('check whether', 'find out if', 'tell me whether')} {self.topic().text}."

    def fronted(self) -> str:
        return f"{self.voice.vary('can you check whether', 'could you find out if')} {self.topic().text}?"

    def search(self) -> str:
        return self.question().removesuffix("?")

    def elliptic(self) -> str:
        return f"and {self.question()}"


class Existing(YesOrNo):
    def __init__(self, voice: Voice, nominal: t.Nominal) -> None:
        super().__init__(voice)
        self._nominal = nominal

    def topic(self) -> EnglishNounPhrase:
        verb, some = self._some()
        return EnglishNounPhrase(f"there {verb} {some}")

    def question(self) -> str:
        if not self._nominal.among:
            return "{} there {}?".format(*self._some())
        described = things.described(self._nominal, self.voice)
        return f"{described.clauses[-1].asked(EnglishNounPhrase(f'any of {described.body(-1)}', plural=True))}?"

    def fronted(self) -> str:
        described = things.described(self._nominal, self.voice)
        last = described.clauses[-1] if len(described.clauses) > 1 and not described.among else None
        # Nobody asks "do any not supply any part".
        if not last or not last.can_be_asked or last.predicate.negative:
            return f"do we have any {spaced('of' if described.among else '', described.body())}?"
        if described.is_brief(-1) and not (last.inverted or last.is_slight):
            return f"{last.asked(EnglishNounPhrase(f'any of the {described.body(-1)}', plural=True))}?"
        return f"do we have any {described.body()}?"

    def search(self) -> str:
        return f"any {things.described(self._nominal, self.voice).body()}?"

    def _some(self) -> tuple[str, str]:
        """With several clauses, a plural verb shows that the later ones are not said of a name before them."""
        nominal = self._nominal
        if nominal.among or len(nominal.clauses) > 1:
            return "are", spaced("any", "among" if nominal.among else "", things.described(nominal, self.voice).body())
        return "is", things.described(replace(nominal, plural=False), self.voice).phrase("a").text


class Owning(YesOrNo):
    """As in "does X have any parts", for whether there are parts of X."""

    def __init__(self, voice: Voice, described: things.Described) -> None:
        super().__init__(voice)
        self._owner = described.clauses[-1].end
        self._claim = EnglishClause(HAVE, EnglishNounPhrase(described.body(-1), "any"), self._owner.plural)

    def topic(self) -> EnglishNounPhrase:
        return EnglishNounPhrase(self._claim.stated(self._owner))

    def question(self) -> str:
        return f"{self._claim.asked(self._owner)}?"


def existing(voice: Voice, nominal: t.Nominal) -> YesOrNo:
    described = things.described(nominal, voice)
    last = described.clauses[-1] if described.clauses and not (described.among or described.other) else None
    is_owned = last and last.of and last.predicate.possessive and not (last.open or last.end.plural)
    return Owning(voice, described) if is_owned and not described.parts(-1)[1] else Existing(voice, nominal)


def verifying(voice: Voice, asked: t.PolarQuestion) -> EnglishAsking:
    """A verb after a long description would be heard as a part of it, so that comes first."""
    subject = asked.subject
    if not isinstance(subject, t.Nominal) or _is_brief(subject, voice):
        return Verifying(voice, asked)
    pronoun = t.Reference(subject.class_iri, plural=subject.plural)
    return InAScene("for", things.noun_phrase(subject, voice), Verifying(voice, replace(asked, subject=pronoun)))


class Verifying(YesOrNo):
    def __init__(self, voice: Voice, asked: t.PolarQuestion) -> None:
        super().__init__(voice)
        subject, said = asked.subject, asked.clause
        assert not isinstance(subject, t.Own)
        noun = voice.noun(subject.class_iri)
        self._subject = things.noun_phrase(subject, voice)
        in_a_role = isinstance(said, t.RelationClause) and voice.predicate(said.link).role_of_other
        if isinstance(subject, t.Mentioned) and in_a_role and noun.abstract:
            self._subject = things.mention(subject, voice, typed=False)
        self._claim = clauses.clause(said, voice, clauses.Subject(noun, self._subject.plural))

    def topic(self) -> EnglishNounPhrase:
        return EnglishNounPhrase(self._claim.stated(self._subject))

    def question(self) -> str:
        return f"{self._claim.asked(self._subject)}?"


def in_order(thing: t.Thing, voice: Voice) -> str:
    """As in "earliest first", where several are ranked."""
    if not isinstance(thing, t.Nominal) or not thing.ranking or not thing.plural:
        return ""
    claim, highest = thing.ranking.claim, thing.ranking.degree.highest
    worded = things.claim_of(thing, voice)
    if things.is_a_top(thing, worded):
        return ""
    if worded.adjective or isinstance(claim, t.RelationClause):
        return "in order"
    return comparisons.foremost_first(claim.quantity, voice, highest=highest)


def _from_a_scope(wh: str, described: things.Described) -> str | None:
    """The question as one condition on the things that meet the others, if that makes another sentence of it."""
    *others, last = described.clauses
    # In "which of the pumps is X eligible for", a long name runs into the adjective.
    if not others or (last.inverted and (last.predicate.complement or described.parts(-1)[1])):
        return None
    # People start from the place: "which of the valves in X are open".
    if last.is_a_scope and last.reduced() and len(others) == 1 and not (others[0].is_a_scope or others[0].is_had):
        described = replace(described, clauses=[last, *others]) if others[0].can_be_asked else described
    return among(wh, described)


def _is_brief(nominal: t.Nominal, voice: Voice) -> bool:
    if nominal.ranking and not things.claim_of(nominal, voice).adjective:
        return False
    described = things.described(nominal, voice)
    return described.is_brief() or (
        len(described.clauses) == 1 and not described.clauses[0].open and not nominal.ranking
    )
