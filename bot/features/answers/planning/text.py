"""A plan as numbered steps, a shopping list and a tree."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.planning.plan import Method, Node, OutOfReach, Plan
from bot.features.answers.planning.shopping import Supply
from bot.messages.blocks import Section
from bot.messages.pictures import Source, Tree
from bot.messages.reply import Reply
from bot.rules.model.catalogue import Artifact
from bot.rules.model.items import Quality
from bot.rules.model.variant import Variant
from bot.text.events import Voice, explain
from bot.text.grammar import counted, listed, plural, with_article
from bot.text.render.item_names import a_thing, batch_size, material_adjective

_MOST_IN_THE_SUMMARY = 4


def plan_reply(supply: Supply, plan: Plan, held: Sequence[PackLine], charges: int | None) -> Reply:
    variant, root, nodes = supply.variant, plan.root, list(_walk(plan.root))

    def name(node: Node) -> str:
        letter = held[node.held].letter if node.held is not None else None
        return f"{letter}) {_name(node, node.amount)}" if letter else _name(node, node.amount)

    def step(node: Node, first: Node, second: Node) -> str:
        dark = " (in the dark)" if node.recipe and node.recipe.needs_darkness else ""
        batch = node.recipe and node.recipe.makes_batch and batch_size(node.recipe)
        made = f"{batch} {_name(node, None)}" if batch else name(node)
        return f"{name(first)} + {name(second)} = {made}{dark}"

    # Repeats of a step are done together, stage by stage.
    steps = Counter((node.stage, step(node, *pair)) for node in nodes for pair in node.parts)
    numbers = {key: number for number, key in enumerate(sorted(steps), start=1)}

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
    missing = _shopping_list(supply, nodes)
    fits = len(missing) <= _MOST_IN_THE_SUMMARY
    gist = missing if fits else [f"{len(missing)} kinds of item"]
    sentences = [
        f"In {variant.title}, {_name(root, 1)} takes {counted(steps.total(), 'forging')}"
        + (f"; find {listed(gist)}." if missing else ", with nothing missing."),
        *_notes(variant, plan, nodes, held, charges),
    ]
    sections = (Section("Find", () if fits else missing), Section("Steps", entries))
    return Reply(
        " ".join(sentences),
        (*(s for s in sections if s.entries), tree(root)),
        title="The plan",
    )


def quality_note(quality: Quality, method: Method) -> str:
    means = f"make the last forging with a {method.hammer} hammer"
    if method.enchanted:
        parts = "both parts" if len(method.enchanted) > 1 else f"the {method.enchanted[0].name}"
        means += f" and {parts} at +{method.enchantment} or more, of normal quality"
    if method.chance < 1:
        return f"For {quality}, {means}: it works {float(method.chance):.0%} of the time."
    return f"For {quality}, {means}{'; it comes out +0' * bool(method.enchanted)}."


def _walk(node: Node) -> Iterator[Node]:
    yield node
    for pair in node.parts:
        for part in pair:
            yield from _walk(part)


def _name(node: Node, count: int | None) -> str:
    """Names the node's item. With no count, the name is the bare plural."""
    thing, material = node.thing, node.material
    is_usual = isinstance(thing, Artifact) or material is thing.usual_material
    words = [material_adjective(material)] if material and not is_usual else []
    words.append(thing.name if count == 1 else plural(thing.name))
    return " ".join([str(count), *words] if count and count > 1 else words)


def _shopping_list(supply: Supply, nodes: list[Node]) -> tuple[str, ...]:
    alike: dict[str, list[Node]] = {}
    for node in nodes:
        if not node.parts and node.held is None:
            alike.setdefault(_name(node, 1), []).append(node)
    return tuple(_to_find(supply, group) for group in alike.values())


def _to_find(supply: Supply, alike: list[Node]) -> str:
    node, amount = alike[0], sum(each.amount for each in alike)
    name, asides = _name(node, amount), []
    if isinstance(node.thing, Artifact):
        return name
    if node.material is not node.thing.usual_material and all(each.any_metal for each in alike):
        asides.append("any metal")
    if depth := supply.deeper.get(node.thing):
        asides.append(f"from depth {depth}")
    if amount == 1 and a_thing(node.thing) != node.thing.name:
        name = with_article(name)
    return f"{name} ({', '.join(asides)})" if asides else name


def _notes(
    variant: Variant, plan: Plan, nodes: list[Node], held: Sequence[PackLine], charges: int | None
) -> Iterator[str]:
    if not plan.is_best:
        yield "The search hit its limit, so there may be a better plan."
    used = [held[index] for index in sorted({n.held for n in nodes if n.held is not None})]
    wanted = {node.thing: node.amount for node in nodes if not node.parts and node.held is None}
    items = (line.item for line in held if line.item.forgeable)
    if short := {item.kind.name for item in items if item.quantity < wanted.get(item.thing, 0)}:
        yield f"Held {listed(map(plural, sorted(short)))} count too, if new ones stack with them."
    if in_use := [line.letter or line.item.thing.name for line in used if line.in_use]:
        yield f"First put away {listed(in_use)}."
    if packed := dict.fromkeys(line.item.thing.name for line in used if line.in_bag):
        yield f"From the bag, take {listed(packed)}."
    if any(line.item.object_property for line in used):
        yield "A property goes into it, so each forging with that may cool the forge."
    if artifacts := sum(node.recipe.makes_artifact for node in nodes if node.recipe):
        spends = f" and spends {counted(artifacts, 'charge')}" if variant.hammer.max_charges else ""
        yield f"It cools {counted(artifacts, 'forge')}{spends}."
        if charges is not None and charges < artifacts:
            yield f"The hammer has {charges}, so it must be recharged."


@explain.register
def _(refusal: OutOfReach, voice: Voice) -> str:
    material = refusal.material.name if refusal.material else "any material"
    return (
        f"No chain of recipes makes {a_thing(refusal.thing)} of {material}; leave the material out."
    )
