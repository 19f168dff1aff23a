"""A seeded, quick run of what fuzz.py does at length, and the inputs that have found faults."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT
from support.invariants import check_record
from support.mutations import damaged_json, damaged_text, damaged_typing, seeds

STATUSES = {"valid", "invalid", "unverified"}


@pytest.mark.parametrize(
    ("damage", "count"), [(damaged_text, 200), (damaged_json, 150), (damaged_typing, 40)]
)
def test_damaged_records(damage, count):
    random, texts = Random(4), seeds()
    seen = set()
    for _ in range(count):
        seen.update(check_record(damage(random.choice(texts), random)))
    assert {"valid", "invalid"} <= seen <= STATUSES


@settings(max_examples=200)
@given(st.binary(max_size=200))
def test_any_bytes(data):
    assert set(check_record(data)) <= STATUSES


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/fixtures/fuzz").glob("*")), ids=lambda p: p.name
)
def test_inputs_that_found_faults(path):
    assert set(check_record(path.read_bytes())) <= STATUSES
