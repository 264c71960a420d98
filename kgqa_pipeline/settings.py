"""The one settings model. docs/settings.md describes each key."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from kgqa_pipeline.errors import InputError, suggestion
from kgqa_pipeline.plumbing.http import defaults
from kgqa_pipeline.plumbing.language_codes import Language, Languages
from kgqa_pipeline.plumbing.user_files import UserModel, read_yaml, validated

SAMPLE_SETTINGS = Path(__file__).parent / "sample" / "kgqa.yaml"

FamilyName = Literal[
    "list",
    "attribute",
    "count",
    "yes_no",
    "comparison",
    "superlative",
    "aggregate",
    "grouped",
    "table",
    "negation",
    "union",
    "sibling",
    "geo",
    "text",
    "existence",
    "share",
    "contrast",
    "arithmetic",
    "description",
    "schema",
    "time_series",
]
Split = Literal["train", "dev", "test"]
Difficulty = Literal["easy", "medium", "hard"]
MentionStyle = Literal["name", "partial_name", "identifier", "short_identifier"]


def _absolute(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return (folder / path.expanduser()).resolve()


def listed(given: Any) -> Any:
    return (given,) if isinstance(given, str | Path) else given


# A path in a settings file is relative to that file.
Location = Annotated[Path, AfterValidator(_absolute)]
Locations = Annotated[tuple[Location, ...], BeforeValidator(listed)]
Words = Annotated[tuple[str, ...], BeforeValidator(listed)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Total = Annotated[int, Field(ge=1, le=10_000_000)]
Retries = Annotated[int, Field(ge=0, le=100)]


class GraphSettings(UserModel):
    inference: bool = True
    type_property: str = "rdf:type"
    rules: Locations = ()
    # A JSON-LD context's address, and the file that holds a copy of it.
    contexts: dict[str, Location] = Field(default_factory=dict)
    prefixes: dict[str, str] = Field(default_factory=dict)
    query_seconds: Seconds = 120
    max_inferred_triples: int = Field(default=100_000_000, ge=1)


class Selection(UserModel):
    """Terms by IRI, prefixed name or local name; `*` matches any text."""

    include: Words = ()
    exclude: Words = ()


class TemplateSettings(UserModel):
    families: Annotated[tuple[FamilyName, ...], BeforeValidator(listed)] = get_args(FamilyName)
    max_hops: int = Field(default=4, ge=1, le=5)
    max_conditions: int = Field(default=3, ge=0, le=4)
    connecting_properties: int = Field(default=5, ge=0, le=50)
    per_class: int | None = Field(default=None, ge=0)
    manual: Locations = ()
    learn: Locations = ()


def _weighed(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    known = (*get_args(Difficulty), *get_args(FamilyName))
    weights = {}
    for key, weight in given.items():
        if (name := str(key).strip().casefold()) not in known:
            hint = suggestion(name, known) or f" They are: {', '.join(known)}."
            raise ValueError(f"'{name}' is neither a difficulty nor a family.{hint} Write each as in 'hard: 0.5'")
        if name in weights:
            raise ValueError(f"'{name}' is given twice")
        weights[name] = weight
    return {name: weight for name, weight in sorted(weights.items()) if weight is not None}


def _leaving_some(weights: dict[str, float]) -> dict[str, float]:
    for sort, names in (("difficulty", get_args(Difficulty)), ("family", get_args(FamilyName))):
        if not any(weights.get(name, 1) for name in names):
            raise ValueError(f"every {sort} has the weight 0, which leaves no question. Raise one of them")
    return weights


class QuestionSettings(UserModel):
    total: Total | None = None
    # Without any, the one that the graph's terms are labelled in.
    languages: Languages = ()
    weights: Annotated[
        dict[str, Annotated[float, Field(ge=0, le=100)]], BeforeValidator(_weighed), AfterValidator(_leaving_some)
    ] = Field(default_factory=dict)
    # How many questions with no answer there are for each that has one.
    unanswerable: float = Field(default=0.1, ge=0, le=1)
    per_template: int | None = Field(default=None, ge=1)
    max_rows: int = Field(default=500, ge=1)
    mention_styles: Annotated[tuple[MentionStyle, ...], BeforeValidator(listed)] = Field(
        default=get_args(MentionStyle), min_length=1
    )


class SplitSettings(UserModel):
    """Shares of the templates, in per cent."""

    train: int = Field(default=80, ge=0, le=100)
    dev: int = Field(default=10, ge=0, le=100)
    test: int = Field(default=10, ge=0, le=100)
    hold_out_classes: Words = ()
    hold_out_questions: Locations = ()

    @model_validator(mode="after")
    def _check_shares(self) -> Self:
        if self.train + self.dev + self.test != 100:
            raise ValueError(f"train {self.train}, dev {self.dev} and test {self.test} must add up to 100")
        return self


class TimeSeriesSettings(UserModel):
    catalogue: Location | None = None
    data_points: Locations = ()
    decimal_mark: Literal[".", ","] | None = None


class ConverseSettings(UserModel):
    # Even, so that A and B are right equally often.
    per_relation: int = Field(default=20, ge=2, le=10_000, multiple_of=2)


class CheckSettings(UserModel):
    """Shares from 0 to 1. How much can be covered depends on the graph, so none is demanded unless set."""

    min_property_coverage: float = Field(default=0, ge=0, le=1)
    min_class_coverage: float = Field(default=0, ge=0, le=1)


def _time_zone(name: str) -> str:
    if name not in (known := available_timezones()):
        raise ValueError(f"unknown time zone '{name}'.{suggestion(name, known) or ' Give a name like Europe/Oslo.'}")
    return name


class ScheduleSettings(UserModel):
    cron: str | None = None
    time_zone: Annotated[str, AfterValidator(_time_zone)] = "UTC"


class SensorSettings(UserModel):
    enabled: bool = False
    interval_seconds: int = Field(default=30, ge=1, le=86_400)


class RetrySettings(UserModel):
    """How patient we are with a server."""

    timeout_seconds: Seconds = defaults.TIMEOUT_SECONDS
    retries: Retries = defaults.RETRIES
    max_wait_seconds: float = Field(default=defaults.MAX_WAIT_SECONDS, ge=0, le=86_400)


class ServiceSettings(RetrySettings):
    """For a server that gets several requests at once."""

    concurrency: int = Field(default=defaults.CONCURRENCY, ge=1, le=256)


class LlmSettings(ServiceSettings):
    """docs/llm.md describes each key. None holds a secret, so all may be written to the manifest."""

    provider: Literal["openai", "azure", "local"] = "openai"
    model: str = Field(min_length=1)
    base_url: str | None = None
    api_version: str | None = None
    api_key_variable: str | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_reply_tokens: int = Field(default=512, ge=1)
    max_calls: int = Field(default=1000, ge=0)
    batch_size: int = Field(default=8, ge=1)
    # A hosted model's rate limit often takes a minute to lift.
    retries: Retries = 5

    @model_validator(mode="after")
    def _check_address_and_key(self) -> Self:
        if self.provider == "azure" and self.base_url is None:
            raise ValueError("Azure needs base_url, as in https://NAME.openai.azure.com")
        if self.provider == "local" and self.base_url is not None:
            raise ValueError("a local model takes no base_url. For a server on this machine, use provider: openai")
        if self.base_url is not None:
            address = urlsplit(self.base_url)
            if "@" in self.base_url or address.query or address.fragment:
                raise ValueError("base_url may hold no password or query. Name the key's variable in api_key_variable")
            if address.scheme not in {"http", "https"} or not address.hostname or address.port == 0:
                raise ValueError("base_url must be a web address, as in http://localhost:8080/v1")
        if self.api_key_variable is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.api_key_variable):
            raise ValueError("api_key_variable is the name of an environment variable, in capitals, not the key")
        return self


def _address(url: str) -> str:
    """No message quotes it, as it may hold a password."""
    if "@" in url or "?" in url or "#" in url:
        raise ValueError(
            "the address may hold no user, password or query. Credentials come from the environment: "
            "see docs/endpoints.md"
        )
    try:
        parts = urlsplit(url := url.strip())
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not re.fullmatch(r"[!-~]+", url):
        raise ValueError("expected a web address, as in http://localhost:7200/repositories/grid")
    return url


def _full_iri(name: str) -> str:
    iri = name.strip().removeprefix("<").removesuffix(">")
    if not re.fullmatch(r'[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\]+', iri):
        raise ValueError(f"{name!r} is not a full IRI, as in https://example.org/graphs/grid")
    return iri


Address = Annotated[str, AfterValidator(_address)]
FullIri = Annotated[str, AfterValidator(_full_iri)]
MOST_GRAPHS = 1000


class ConnectionSettings(RetrySettings):
    """docs/endpoints.md describes each key. None holds a secret, so all may be written to the manifest."""

    url: Address
    # One query may scan the whole graph.
    timeout_seconds: Seconds = 300


class EndpointSettings(ConnectionSettings, ServiceSettings):
    # A settings file may leave it to --endpoint.
    url: Annotated[str, AfterValidator(lambda url: url and _address(url))] = ""
    graphs: Annotated[tuple[FullIri, ...], BeforeValidator(listed)] = Field(default=(), max_length=MOST_GRAPHS)
    page_size: int = Field(default=50_000, ge=1, le=10_000_000)
    read: Literal["auto", "whole", "sample"] = "auto"
    sample_triples: int = Field(default=400_000, ge=100, le=10_000_000)

    @model_validator(mode="before")
    @classmethod
    def _from_address(cls, given: Any) -> Any:
        return {"url": given} if isinstance(given, str) else given


class PublishSettings(ConnectionSettings):
    graph: FullIri
    update_url: Address | None = None

    @property
    def updates_go_to(self) -> str:
        """GraphDB and Oxigraph take updates at an address of their own."""
        url = self.url.rstrip("/")
        if re.search(r"/repositories/[^/]+$", url):
            return self.update_url or f"{url}/statements"
        return self.update_url or re.sub(r"(?<!/)/query/?$", "/update", self.url)


class DialogueSettings(UserModel):
    """docs/dialogues.md describes each key."""

    count: int = Field(default=100, ge=1, le=100_000)
    max_turns: int = Field(default=20, ge=1, le=500)
    cover: bool = True
    language: Language | None = None
    api_url: Address | None = None
    timeout_seconds: Seconds = 10


class Settings(UserModel):
    sources: Locations = ()
    endpoint: EndpointSettings | None = None
    publish: PublishSettings | None = None
    out: Location = Field(default=Path("out"), validate_default=True)
    seed: int = 0
    language: str = "en"
    profile: Literal["auto", "cim", "wikidata", "none"] | Location = Field(default="auto", union_mode="left_to_right")
    workers: int | None = Field(default=None, ge=1)
    lexicon: Locations = ()
    decisions: Location | None = None
    graph: GraphSettings = GraphSettings()
    classes: Selection = Selection()
    properties: Selection = Selection()
    templates: TemplateSettings = TemplateSettings()
    questions: QuestionSettings = QuestionSettings()
    splits: SplitSettings = SplitSettings()
    time_series: TimeSeriesSettings = TimeSeriesSettings()
    converse: ConverseSettings = ConverseSettings()
    checks: CheckSettings = CheckSettings()
    schedule: ScheduleSettings = ScheduleSettings()
    sensor: SensorSettings = SensorSettings()
    dialogues: DialogueSettings = DialogueSettings()
    llm: LlmSettings | None = None
    evaluation: Location | None = None

    @model_validator(mode="after")
    def _check_endpoint(self) -> Self:
        if self.endpoint and self.sources:
            raise ValueError("give either sources or an endpoint, not both")
        if self.endpoint and self.graph.rules:
            raise ValueError(
                "graph.rules cannot add triples to an endpoint. Apply them in the store, and remove the key"
            )
        if self.endpoint and self.publish and self.publish.graph in self.endpoint.graphs:
            raise ValueError("publish.graph is one of endpoint.graphs. Publish to a graph of its own")
        return self

    @property
    def decisions_file(self) -> Path | None:
        beside = self.out / "decisions.yaml"
        return self.decisions or (beside if beside.is_file() else None)

    @property
    def answerer(self) -> tuple[object, ...] | None:
        """What an endpoint's answers depend on, besides its data."""
        return (self.endpoint.url, sorted(self.endpoint.graphs), self.graph.inference) if self.endpoint else None


def load_settings(path: Path) -> Settings:
    settings = validated(Settings, read_yaml(path) or {}, path, folder=path.parent)
    return settings if "out" in settings.model_fields_set else settings.model_copy(update={"out": Settings().out})


class Invocation(UserModel):
    """What a build was asked for. The folder keeps it, so that the next build reads the settings file afresh."""

    sources: Locations = ()
    endpoint: Address | None = None
    config: Location | Settings | None = None
    out: Location | None = None
    seed: int | None = None
    questions: Total | None = None
    languages: Languages | None = None
    # Read after those that the settings name.
    lexicon: Locations = ()

    def configured(self) -> Settings:
        """Before the arguments override them."""
        return load_settings(self.config) if isinstance(self.config, Path) else self.config or Settings()

    def settings(self) -> Settings:
        settings = self.configured()
        given = {"sources": self.sources or None, "out": self.out, "seed": self.seed}
        settings = settings.model_copy(update={key: value for key, value in given.items() if value is not None})
        settings = _with_sample_if_no_source(self._with_its_source(settings))
        if self.lexicon:
            named = (path for path in settings.lexicon if path not in self.lexicon)
            settings = settings.model_copy(update={"lexicon": (*named, *self.lexicon)})
        typed = {key: value for key, value in (("total", self.questions), ("languages", self.languages)) if value}
        if not typed:
            return settings
        return settings.model_copy(update={"questions": settings.questions.model_copy(update=typed)})

    def _with_its_source(self, settings: Settings) -> Settings:
        """Paths take the place of the settings' endpoint, and an endpoint that of their files."""
        if self.endpoint is None:
            if settings.endpoint and not (settings.endpoint.url or self.sources):
                raise InputError("The settings have `endpoint` but no address. Set endpoint.url, or give --endpoint.")
            return settings.model_copy(update={"endpoint": None}) if self.sources else settings
        endpoint = {**dict(settings.endpoint or {}), "url": self.endpoint}
        return validated(Settings, {**dict(settings), "sources": self.sources, "endpoint": endpoint}, "--endpoint")


def _with_sample_if_no_source(settings: Settings) -> Settings:
    if settings.sources or settings.endpoint:
        return settings
    chosen = settings.model_fields_set - {"sources"} | {"out"}
    return load_settings(SAMPLE_SETTINGS).model_copy(update={key: getattr(settings, key) for key in chosen})
