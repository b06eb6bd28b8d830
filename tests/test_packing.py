from random import Random

from dramatics.site.packing import EVERY_PAGES, REST, SHARED_PACKS, TABLE, divide


def test_files_go_with_those_that_the_same_pages_need():
    table = "dramatics/live_table/live.pyc"
    sizes = dict.fromkeys(["core", "dice", "odds", "search", "pdf", table], 10)
    packs = divide(sizes, {"": ["core", "search"], "jump": ["core", "dice", "odds"]})
    assert (packs["core"], packs["pdf"], packs[table]) == (EVERY_PAGES, REST, TABLE)
    assert packs["dice"] == packs["odds"]
    assert len(set(packs.values())) == 5


def test_when_packs_must_be_joined_a_large_file_stays_out_of_other_pages_way():
    random = Random(1)
    sizes = {f"feat{n}": random.randint(1, 9) for n in range(60)} | {"feat7": 10_000}
    packs = divide(sizes, {f"page{n}": [f"feat{n}"] for n in range(60)})
    assert len(set(packs.values())) == SHARED_PACKS
    assert [file for file in sizes if packs[file] == packs["feat7"]] == ["feat7"]
