"""A plan as numbered steps, a shopping list and a tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from bot.messages.reply import Reply, Section, Source, Tree
from bot.rules.model.catalogue import Artifact
from bot.rules.model.variant import Variant
from bot.rules.planning.plan import Node, Plan
from bot.text.grammar import counted, listed, plural
from bot.text.render.item_names import material_adjective
from bot.text.screen.pasted_pack import PackLine


def plan_reply(
    variant: Variant, plan: Plan, held: Sequence[PackLine], charges: int | None
) -> Reply:
    root, uses = plan.root, _uses(plan.root)

    @cache
    def name(node: Node) -> str:
        letter = held[node.held].letter if node.held is not None else None
        return f"{letter}) {_name(node, node.amount)}" if letter else _name(node, node.amount)

    def step(node: Node, first: Node, second: Node) -> str:
        dark = " (in the dark)" if node.recipe and node.recipe.needs_darkness else ""
        made = f"3-4 {_name(node, None)}" if node.recipe and node.recipe.makes_batch else name(node)
        return f"{name(first)} + {name(second)} = {made}{dark}"

    # Repeats of a step are done together, stage by stage.
    steps: Counter[tuple[tuple[int, int], str]] = Counter()
    for node in uses:
        for pair in node.parts:
            steps[node.stage, step(node, *pair)] += uses[node]
    numbers = {key: number for number, key in enumerate(sorted(steps), start=1)}

    @cache
    def tree(node: Node) -> Tree:
        if not node.parts:
            return Tree(name(node), Source.MISSING if node.held is None else Source.HELD)
        parts = tuple(tree(part) for pair in node.parts for part in pair)
        return Tree(
            name(node), Source.FORGED, numbers[node.stage, step(node, *node.parts[0])], parts
        )

    entries = tuple(
        f"{number}. {key[1]}{f' (x{steps[key]})' * (steps[key] > 1)}"
        for key, number in numbers.items()
    )
    missing = _shopping_list(uses)
    sentences = [
        f"In {variant.title}, {_name(root, 1)} takes {counted(steps.total(), 'forging')}"
        f"{'' if missing else ', with nothing missing'}.",
        *_notes(variant, plan, uses, held, charges),
    ]
    sections = (Section("Missing", missing), Section("Steps", entries))
    return Reply(" ".join(sentences), tuple(s for s in sections if s.entries), tree=tree(root))


def _uses(root: Node) -> Counter[Node]:
    """How often each node is made. Like subtrees are one node, so this is far less than a walk."""
    uses = Counter({root: 1})
    unopened = {root}
    while unopened:
        node = max(unopened, key=lambda node: node.stage)
        unopened.remove(node)
        for part in (part for pair in node.parts for part in pair):
            uses[part] += uses[node]
            if part.parts:
                unopened.add(part)
    return uses


def _name(node: Node, count: int | None) -> str:
    """With no count, the bare plural."""
    thing, material = node.thing, node.material
    is_usual = isinstance(thing, Artifact) or material is thing.usual_material
    words = [material_adjective(material)] if material and not is_usual else []
    words.append(thing.name if count == 1 else plural(thing.name))
    return " ".join([str(count), *words] if count and count > 1 else words)


def _shopping_list(uses: Counter[Node]) -> tuple[str, ...]:
    amounts: Counter[str] = Counter()
    samples: dict[str, Node] = {}
    for node, times in uses.items():
        if not node.parts and node.held is None:
            samples[_name(node, 1)] = node
            amounts[_name(node, 1)] += times * node.amount
    most_first = sorted(amounts, key=lambda name: (-amounts[name], name))
    return tuple(_name(samples[name], amounts[name]) for name in most_first)


def _notes(
    variant: Variant, plan: Plan, uses: Counter[Node], held: Sequence[PackLine], charges: int | None
) -> Iterator[str]:
    if not plan.is_shortest:
        yield "The search hit its limit, so this may not be the shortest plan."
    used = [held[index] for index in sorted({n.held for n in uses if n.held is not None})]
    if in_use := [line.letter or line.item.thing.name for line in used if line.in_use]:
        yield f"First put away {listed(in_use)}."
    if packed := dict.fromkeys(line.item.thing.name for line in used if line.in_bag):
        yield f"From the bag, take {listed(packed)}."
    if any(line.item.object_property for line in used):
        yield "A property goes into it, so each forging with that may cool the forge."
    if artifacts := sum(
        n for node, n in uses.items() if node.recipe and node.recipe.makes_artifact
    ):
        spends = f" and spends {counted(artifacts, 'charge')}" if variant.hammer.max_charges else ""
        yield f"It cools {counted(artifacts, 'forge')}{spends}."
        if charges is not None and charges < artifacts:
            yield f"The hammer has {charges}, so it must be recharged."
    made = sorted({node.thing.name for node in uses if node.parts})
    yield from list(filter(None, map(variant.cookbook.caveats.get, made)))[:1]
