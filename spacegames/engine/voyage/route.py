"""The shape of every voyage (V12). Legs and acts are counted from 0."""

ACTS = ("The Shallows", "The Burn", "The Iron Moon")
LEGS, LEGS_AN_ACT = 9, 3
# The legs after these have no crate.
LEGS_WITH_CRATES = 7
# The courses of a leg, in the order that they are offered.
COURSES = 2
CALM, DARING = range(COURSES)
# Raise this when the boards, crates or score change. Only voyages of one number are compared.
RULES = 3
