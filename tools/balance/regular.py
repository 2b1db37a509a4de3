"""A sensible player. They send only public commands, and read only their own hero."""

from collections import Counter

from bot.messages.request import Identity, Request, split_command
from bot.rules.character.gear import best_weapon
from bot.rules.dungeon.altars import spare_offerings
from bot.rules.forge.combining import inherited
from bot.rules.forge.forging import hammers, pairings
from bot.rules.model.catalogue import Effect
from bot.rules.model.conditions import Condition
from bot.rules.model.items import UNERODED, Beatitude
from bot.rules.model.known_map import Feature
from bot.rules.surplus.ranking import gear_in_use, surplus
from tools.balance.shopping import projects

ROOM_TO_EXPLORE = 5
SAFE_HP = 15


class Regular:
    def __init__(self, game, name):
        self.game = game
        self.identity = Identity(f"simulated:{name}", name)
        self.hero = None
        self.commands = 0
        self.events = []
        self.conditions = set()
        self.could_forge_new = []
        """After each exploration."""
        self.dead_ends = 0

    async def send(self, line):
        reply = await self.game.handle(Request(self.identity, *split_command(line)))
        self.commands += 1
        self.hero = reply.hero
        self.events += reply.events
        self.conditions |= set(filter(self.hero.has, Condition))
        return reply.ok

    async def visit(self):
        """Use up the torches. It is a dead end if that cannot be done, or leaves no forge."""
        await self.send("inv")
        await self.work()
        while self.hero.torches and await self.explore():
            await self.work()
        self.dead_ends += bool(self.hero.torches)

    async def explore(self):
        await self.make_room()
        if not await self.send("explore"):
            return False
        known = self.hero.discoveries
        self.could_forge_new.append(
            any(p.recipe.result.name not in known for p in pairings(self.hero))
        )
        return self.hero.atlas.forge is not None

    async def work(self):
        await self.tend_to_self()
        while await self.forge_something():
            continue
        await self.use_supplies()
        if self.hero.atlas.numbers_of(Feature.ALTAR):
            await self.offer_something()

    async def tend_to_self(self):
        hero = self.hero
        if hero.has(Condition.SLIMED):
            await self.send(f"dip {hammers(hero)[0]}")
        for _ in range(30):
            if not (self.hero.pack.chained and self.hero.atlas.forge):
                break
            if self.hero.pack.wielded != hammers(self.hero)[0]:
                await self.send(f"wield {hammers(self.hero)[0]}")
            await self.send(f"dip {self.hero.pack.chained}")
        for _ in range(3 * self.hero.likes_fire):
            if self.hero.likes_fire:
                await self.send("quaff")
        weapon = best_weapon(self.hero)
        if weapon and self.hero.pack[weapon].erosion != UNERODED and self.hero.hp > SAFE_HP:
            await self.send(f"dip {weapon}")

    async def forge_something(self):
        """A step of a project that can be finished, or of any project once room is short."""
        crowded = self.hero.pack.free_letters < 2 * ROOM_TO_EXPLORE
        for project in projects(self.hero):
            for recipe, *pair in project.ready if crowded or not project.missing else ():
                if await self.forge(recipe, pair):
                    return True
        return False

    async def forge(self, recipe, pair):
        for letter in self.hero.pack.worn.intersection(pair):
            await self.send(f"remove {letter}")
        hero = self.hero
        if not {p[:2] for p in pairings(hero)} & {tuple(pair), tuple(pair[::-1])}:
            return False
        if recipe.needs_darkness and hero.atlas.forge and hero.atlas.forge.lit:
            knows_of_one = not all(site.lit for site in hero.atlas.sites.values())
            if not (knows_of_one and await self.send("goto dark forge")):
                return False
        if not inherited(hero.variant, recipe, *(hero.pack[k] for k in pair)).forgeable:
            pair.reverse()
        return await self.send(f"forge {pair[0]} {pair[1]}")

    async def use_supplies(self):
        for letter, item in self.hero.pack:
            if item.kind.grants and not any(
                i.kind.slot is item.kind.slot for i in self.hero.pack.in_use
            ):
                await self.send(f"use {letter}")
            elif item.kind.effect and (line := self.use_for(letter, item.kind.effect)):
                await self.send(line)

    def use_for(self, letter, effect):
        hero, pack = self.hero, self.hero.pack
        hammer = hammers(hero)[0]
        targets = {
            Effect.ENCHANT_WEAPON: [best_weapon(hero)],
            Effect.ENCHANT_ARMOR: [k for k in sorted(pack.worn) if pack[k].kind.armor],
            Effect.BLESSING: [hammer] * (pack[hammer].beatitude is not Beatitude.BLESSED),
            Effect.CHARGING: [hammer] * (pack[hammer].charges == 0),
            Effect.POLYMORPH: ["sink"] * (len(hero.atlas.numbers_of(Feature.SINK)) > 1),
        }
        worthwhile = {
            Effect.MEAL: hero.nutrition < 500,
            Effect.HEALING: hero.hp < SAFE_HP or hero.strength < 4,
            Effect.REMOVE_CURSE: pack[hammer].beatitude is Beatitude.CURSED,
            Effect.DARKNESS: all(site.lit for site in hero.atlas.sites.values()),
            Effect.POLYMORPH: True,
            Effect.EARTHQUAKE: True,
        }
        for target in filter(None, targets.get(effect, ())):
            if target == "sink" or pack[target].enchantment < 7:
                return f"use {letter} on {target}"
        if effect is Effect.WISHING:
            return self.wish()
        return f"use {letter}" if worthwhile.get(effect) else None

    def wish(self):
        """For the scarcest thing that the cookbook still needs."""
        hero, cookbook = self.hero, self.hero.variant.cookbook
        needed = cookbook.needed_for(hero.undiscovered, unless=hero.pack.holds)
        lacking = [t for t in needed if not hero.pack.holds(t) and not cookbook.forged_only(t)]
        scarce = sorted(
            (t for t in lacking if t.name in hero.variant.artifacts or t.usual_material.forgeable),
            key=lambda t: (t.name in hero.variant.artifacts, cookbook.levels[t], t.name),
        )
        return f"wish {scarce[-1].name}" if scarce else None

    def unclaimed(self):
        """Letters by how little they are wanted: by no project, then by the furthest off."""
        claims = {}
        for rank, project in enumerate(projects(self.hero)):
            for letter in project.used:
                claims.setdefault(letter, rank)
        pack, in_use = self.hero.pack, gear_in_use(self.hero)
        spare = [k for k, item in pack if k not in in_use and not item.artifact]
        rarity = Counter({k: r.weight for r in self.hero.variant.dungeon.loot for k in r.kinds})
        order = sorted(
            spare, key=lambda k: (k in claims, bool(pack[k].kind.effect), -rarity[pack[k].kind])
        )
        return [(letter, letter in claims) for letter in order]

    async def offer_something(self):
        if not any(t.name in self.hero.variant.artifacts for t in self.hero.undiscovered):
            return
        unwanted = {letter for letter, claimed in self.unclaimed() if not claimed}
        for letter, _ in spare_offerings(self.hero):
            if letter in unwanted:
                await self.send(f"offer {letter}")
                return

    async def make_room(self):
        if self.hero.pack.free_letters >= ROOM_TO_EXPLORE:
            return
        claimed = {letter for letter, claimed in self.unclaimed() if claimed}
        if surplus(self.hero) and not claimed.intersection(surplus(self.hero)):
            await self.send("drop junk")
        short = 2 * ROOM_TO_EXPLORE - self.hero.pack.free_letters
        if short > ROOM_TO_EXPLORE:
            await self.send("drop " + " ".join(letter for letter, _ in self.unclaimed()[:short]))
