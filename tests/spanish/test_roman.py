from tertulia.spanish.roman import century_number, roman_number


def test_only_well_formed_numerals_have_a_value():
    assert [*map(roman_number, ["IV", "XLIX", "CCXC", "IIII", "CIVIL", "vi", ""])] == [4, 49, 290, *[None] * 4]


def test_a_century_is_in_figures_or_in_letters():
    assert [*map(century_number, ["xix", "19", "xxx", "vx"])] == [19, 19, 0, 0]
