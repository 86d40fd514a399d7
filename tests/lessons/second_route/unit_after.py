from itertools import permutations, product

from tests.lessons.second_route.listing import (
    chance,
    first,
    happens,
    itself,
    marked,
    mean,
    paths,
    second,
    two_steps,
)
from tests.lessons.second_route.reading import numbers_in

YES_NO = True, False


def biased_spinner(ask):
    red, blue, spins = numbers_in(ask)
    hundredths = ["red"] * int(100 * red) + ["blue"] * int(100 * blue)
    while len(hundredths) < 100:
        hundredths += ["green", "yellow"]
    return chance("green".__eq__, hundredths), spins * chance("red".__eq__, hundredths)


def toy_brick(table):
    _, (_, *drops), (_, *on_its_side) = table
    rows = zip(map(int, on_its_side), map(int, drops), strict=True)
    return chance(itself, [drop for hits, tries in rows for drop in marked(hits, among=tries)])


def product_of_spinners(ask):
    least, most, low, high, bar, *_ = numbers_in(ask)
    scores = [one * other for one in range(low, high + 1) for other in range(least, most + 1)]
    return *scores, chance(lambda score: score > bar, scores)


def cook_and_garden(ask):
    pupils, cook, garden, both, _ = numbers_in(ask)
    everyone, c, g = set(range(pupils)), set(range(cook)), set(range(cook - both, pupils)[:garden])
    regions = map(len, (c - g, c & g, g - c, everyone - c - g))
    return *regions, chance((c | g).__contains__, everyone), chance(c.__contains__, g)


def three_dials(digits):
    codes = list(product(range(digits), repeat=3))
    return len(codes), chance(lambda code: len(set(code)) < 3, codes)


def museum_tickets(adults, online, adults_online):
    everyone, grown = set(range(120)), set(range(adults))
    booked = set(range(adults - adults_online, 120)[:online])
    children, at_the_door = everyone - grown, everyone - booked
    blanks = grown & at_the_door, children & booked, children & at_the_door, children, at_the_door
    return *map(len, blanks), chance(booked.__contains__, children)


def two_matches(ask):
    games = paths(*map(happens, numbers_in(ask)))
    tennis = [
        chance(lambda game, end=end: second(game) == end, games, given=lambda game, won=won: game[0] == won)
        for won, end in product(YES_NO, YES_NO)
    ]
    return chance(lambda game: not first(game), games), *tennis, chance(lambda game: sum(game) == 1, games)


def apple_sorter(ask):
    apples, *rates = numbers_in(ask)
    ends = two_steps(*rates)
    bruised = [apples * chance(first, ends), apples * chance(lambda end: not first(end), ends)]
    return *bruised, *(apples * share for share in ends.values()), chance(first, ends, given=second)


def claw_machine(grab):
    tries = paths(*[happens(grab)] * 4)
    return chance(lambda path: path[:3] == (False, False, True), tries), chance(any, tries)


def lucky_wheel(ask):
    sections, top, small, cost = numbers_in(ask)
    return mean(lambda prize: cost - prize, [top, small, small, small] + [0] * (sections - 4))


def odd_gloves(ask):
    left, right = numbers_in(ask)
    return chance(lambda two: two[0] != two[1], permutations("L" * left + "R" * right, 2))
