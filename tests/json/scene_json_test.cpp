#include "base/limits.hpp"
#include "run_json.hpp"
#include "scene/internals.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

using namespace test;

namespace {

/// A small scene with more keys, which replace those of the same name.
std::string with(const std::string& keys) {
    return R"({"format": "sandglyph-scene", "version": 1, "width": 8, "height": 3, "rows": ["8.", "...ss.w.", "8#"], )" +
           keys + "}";
}

std::string with_living_word(const std::string& keys) {
    return with(R"("word": {"left": 0, "top": 0, "width": 2, "rows": ["ff0000ff."], )" + keys + "}");
}

const Rows small_rows{"........", "...ss.w.", "########"};

}  // namespace

TEST_CASE("A scene is always written in the newest version, and any version may use every key") {
    CHECK(mentions(scene_to_json(Scene{{2, 1}}), R"("version": 3)"));
    const Scene scene = scene_from_json(R"({"format": "sandglyph-scene", "version": 1, "width": 2, "height": 1,
                                            "rules": "elements", "physics": true, "rows": ["i."]})");
    CHECK(scene.physics());
    CHECK(scene.at({0, 0}) == Material::ice);
}

TEST_CASE("Every key of version 1 is read") {
    const Scene scene =
        scene_from_json(with(R"("rules": "classic", "edges": "open", "seed": 18446744073709551615, "step": 7,
        "sources": [{"x": 3, "y": 0, "material": "water", "chance": 40}], "sources_on": false)"));
    CHECK(rows_of(scene) == small_rows);
    CHECK(scene.edges() == Edges::open);
    CHECK(scene.seed() == 18446744073709551615U);
    CHECK(scene.step_number() == 7);
    CHECK(scene.sources() == std::vector<Source>{{{3, 0}, Material::water, 40}});
    CHECK_FALSE(scene.sources_on());
}

TEST_CASE("Keys that are left out have their defaults, and unknown ones are fine") {
    const Scene scene = scene_from_json(with(R"("author": {"likes": ["[[[[", "\"{"]})"));
    CHECK(scene.edges() == Edges::closed);
    CHECK(scene.seed() == 0);
    CHECK(scene.step_number() == 0);
    CHECK(scene.sources().empty());
    CHECK(scene.sources_on());
}

TEST_CASE("A byte-order mark, CRLF, 8.0 and trailing commas change no cell") {
    CHECK(rows_of(scene_from_json(
              "\xef\xbb\xbf" + with("\r\n\"width\": 8.0,\r\n\"shades\": [\"\", \"70\", \"\", /**/ ],\r\n") + "\r\n")) ==
          small_rows);
}

TEST_CASE("States may be in upper case") {
    const auto first_grain = [](const std::string& digits) {
        const Scene scene = scene_from_json(with(R"("rules": "elements", "states": ["", ")" + digits + R"(", ""])"));
        return SceneInternals::world(scene).at({3, 1});
    };
    CHECK(first_grain("A20").state() == 10);
}

TEST_CASE("Saving and resuming equals running on, shades included") {
    Dice dice{GENERATE(range(0, 16))};
    const Scene scene = after(random_scene(dice, {dice.between(1, 140), dice.between(1, 40)}), dice.between(0, 31));
    const Scene resumed = scene_from_json(scene_to_json(scene));
    CHECK(rows_of(resumed) == rows_of(scene));
    CHECK(scene_to_json(after(resumed, 90)) == scene_to_json(after(scene, 90)));
}

TEST_CASE("A broken, newer or oversized scene is refused with the key or row at fault", "[portable]") {
    std::string many_sources = R"("sources": [{"x": 0, "y": 0})";
    for (int i = 0; i < 32; ++i) many_sources += R"(, {"x": 0, "y": 0})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {with("\"seed\": 1").substr(0, 60), "not valid JSON"},
        {with(R"("seed": 1e999)"), "not valid JSON"},
        {"```json\n{}\n```", "it does not start with {"},
        {"[1]", "an array is not an object"},
        {R"({"format": "sandglyph-scene"})", "version: this key is missing"},
        {with(R"("format": "other")"), R"(format: "other")"},
        {with(R"("version": 4, "rows": 5)"), "version: 4 is newer"},
        {with(R"("rules": "chess")"), R"(rules: "chess")"},
        {with(R"("rules": "lab", "rows": ["8l", "8.", "8."])"), "('l') is lava, which the lab rules lack"},
        {with(R"("rules": "lab", "ages": ["1 x", "", ""])"), "ages[0]: is not whole numbers"},
        {with(R"("rules": "lab", "ages": ["1", "", ""])"), "ages[0]: has 1 entries, and needs 0"},
        {with(R"("rules": "lab", "rows": ["7.p", "8.", "8."], "ages": ["9999", "", ""])"), "ages[0]: has an age past"},
        {with(R"("shades": ["", "7", ""])"), "shades[1]: has 1 entries, and needs 2: mend it, or remove shades"},
        {with(R"("shades": ["", "", ""])"), "shades[1]: has 0 entries"},
        {with(R"("shades": ["", "78", ""])"), "shades[1]: has a digit that is not from 0 to 7"},
        {with(R"("shades": ["", "77"])"), "shades: has 2 entries, and needs 3"},
        {with(R"("rules": "elements", "states": ["", "?A0", ""])"), "states[1]: has a digit that is not from 0 to f"},
        {with(R"("colours": ["", "..ff0000ff", ""])"), "colours[1]: has more entries"},
        {with(R"("physics": true, "flying": ["1 1 0 0 s 2 ff0000 7"])"), "flying[0]: has more"},
        {with_living_word(R"("standing": ["s"])"), "word.standing[0]: has 1 entries, and needs 2"},
        {with_living_word(R"("standing": ["sx"])"), "word.standing[0]: has a letter"},
        {with_living_word(R"("loose": ["."])"), "word.loose: has 1 entries, and needs 3"},
        {with_living_word(R"("air": ["0 0 0 0 ff0000ff0"])"), "word.air[0]: has more"},
        {with_living_word(R"("motion": {"wind": 0, "falling": "12", "flying": "", "delays": ""})"),
         "remove word.motion"},
        {with_living_word(
             R"("air": ["0 0 0 0 ff0000ff"], "motion": {"wind": 0, "falling": "", "flying": "", "delays": ""})"),
         "another number of grains"},
        {with(R"("emitters": [{"x": 0, "y": 0, "width": 1, "rows": ["#"], "material": "oil"}])"),
         R"(emitters[0].material: "oil")"},
        {with(R"("emitters": [{"x": 0, "y": 0, "width": 1, "rows": ["s"]}])"), "emitters[0].rows[0]: character 1"},
        {with(R"("depth": 0)"), "depth: 0"},
        {with(R"("width": 0)"), "width: 0 is not a whole number from 1 to 16384"},
        {with(R"("width": "wide")"), R"(width: "wide")"},
        {with(R"("height": 2.5)"), "height: 2.5"},
        {with(R"("width": 16384, "height": 16384)"), "width and height:"},
        {with(R"("edges": "wrap")"), R"(edges: "wrap")"},
        {with(R"("seed": -1)"), "seed: -1"},
        {with(R"("sources_on": 2)"), "sources_on: 2"},
        {with(R"("sources": [{"x": 8, "y": 0}])"), "sources[0].x: 8"},
        {with(R"("sources": [{"x": 0, "y": 0}])"), "sources[0].material: this key is missing"},
        {with(R"("sources": [{"x": 0, "y": 0, "material": "sand", "chance": 101}])"), "sources[0].chance: 101"},
        {with(R"("sources": [{"x": 0, "y": 0, "material": "wall"}])"), R"(sources[0].material: "wall")"},
        {with(many_sources + "]"), "sources: has 33 entries, and may have 32"},
        {with(R"("rows": ["8."])"), "rows: has 1 rows, but the height is 3"},
        {with(R"("rows": ["8.", "7.", "8."])"), "rows[1]: has 7 cells"},
        {with(R"("rows": ["8.", "8.", "8.s"])"), "rows[2]: has more cells"},
        {with(R"("rows": ["99999999999999999999999s", "8.", "8."])"), "rows[0]: has more cells"},
        {with(R"("rows": ["7.f", "8.", "8."])"), "rows[0]: character 3 ('f')"},
        {with(R"("rows": ["8.3", "8.", "8."])"), "rows[0]: ends with a number"},
        {with(R"("rows": ["0s8.", "8.", "8."])"), "rows[0]: repeats a letter 0 times"},
        {with(R"("rows": [8, "8.", "8."])"), "rows[0]: 8 is not a string"},
        {with(R"("deep": )" + std::string(32, '[') + std::string(32, ']')), "32 deep"},
    };
    for (const auto& entry : cases) check_refused(entry.second, [&] { return scene_from_json(entry.first); });
    std::string zeros(2 * detail::max_json_values + 1, '0');
    for (std::size_t i = 1; i < zeros.size(); i += 2) zeros[i] = ',';
    check_refused("10000000 values", [&] { return scene_from_json(with(R"("many": [)" + zeros + "]")); });
    CHECK_NOTHROW(scene_from_json(with(R"("deep": )" + std::string(31, '[') + std::string(31, ']'))));
}

TEST_CASE("A slip in typing JSON is named with its line and its remedy") {
    const auto [typed, remedy] = GENERATE(table<std::string, std::string>({
        {R"("a": 1 "b": 2)", "a comma or a closing bracket is missing"},
        {R"("a": [1, 2)", "a comma or a closing bracket is missing"},
        {R"("a": [1,, 2])", "remove the comma"},
        {R"("a": [,])", "remove the comma"},
        {R"("a" 1)", "a colon is missing"},
        {R"(a: 1)", "a word stands alone"},
        {R"("a": True)", "write true, false or null"},
        {R"("a": 'b')", "quotes are not plain"},
        {R"("a": “b”)", "quotes are not plain"},
        {R"("a": 1,5)", "write it as 0.5"},
        {R"("a": #fff)", "start a comment with //"},
        {R"("a": "C:\Users\me")", "a backslash stands alone"},
        {"\"a\": \"two\nlines\"", "goes past its line"},
        {"\"a\": \"caf\xe9\"", "not in UTF-8"},
        {R"("a": "b)", "ends too early"},
        {R"("a": 1 /* b)", "comment is not closed"},
        {R"("a": 1})", "more follows the last }"},
    }));
    for (const std::string& part : {std::string{"at line 2, column"}, remedy})
        check_refused(part, [json = with("\n" + typed)] { return scene_from_json(json); });
}

TEST_CASE("Comments and letter case change nothing, and a comment hides nothing from the limits") {
    CHECK(scene_to_json(scene_from_json(with(R"(/* " [[[ */ "rules": "LAB", // it's "odd
        "sources": [{"x": "3", "y": 0, "material": "Water", "chance": "40%"}])"))) ==
          scene_to_json(scene_from_json(
              with(R"("rules": "lab", "sources": [{"x": 3, "y": 0, "material": "water", "chance": 40}])"))));
    const std::string deep = R"("deep": )" + std::string(32, '[') + std::string(32, ']');
    for (const std::string& comment :
         {std::string{"/* \" */"}, std::string{"// ]]]\r"}, std::string{"//\0", 3}, std::string{"/*/ ]] */"}})
        check_refused("32 deep", [&] { return scene_from_json(with(comment + deep)); });
}

TEST_CASE("A key that had no effect is named, with the one that was meant") {
    std::vector<std::string> warnings;
    const auto note = [&](const std::string& line) { warnings.push_back(line); };
    static_cast<void>(detail::run_from_json(with(R"("Rules": "lab", "source": [], "author": {"a": 1}, "_note": 1,
        "sources": [{"x": 3, "y": 0, "material": "water", "Chance": 40}])"),
                                            note));
    const std::string ignored = ": this key is unknown, and is ignored";
    CHECK(warnings == std::vector{"Rules" + ignored + " (did you mean rules?)",
                                  "source" + ignored + " (did you mean sources?)",
                                  "sources[0].Chance" + ignored + " (did you mean chance?)", "author" + ignored});
    check_refused("did you mean rules?",
                  [] { return scene_from_json(with(R"("Rules": "lab", "rows": ["8f", "8.", "8."])")); });
}
