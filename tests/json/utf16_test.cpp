#include "base/utf16.hpp"
#include "support/catch.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/settings.hpp>

namespace {

/// A text as Notepad saves it in UTF-16.
std::string marked_utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u'\ufeff' + text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

}  // namespace

TEST_CASE("Scenes and settings may be in UTF-16 with a byte-order mark", "[portable]") {
    const bool big_endian = GENERATE(false, true);
    const std::u16string settings =
        u"{\"format\": \"sandglyph-settings\",\r\n\"version\": 1, \"slides\": [\"Café 🚀\"]}\r\n";
    CHECK(sandglyph::settings_from_json(marked_utf16(settings, big_endian)).slides.at(0).text == "Café 🚀");

    const std::string scene = R"({"format": "sandglyph-scene", "version": 1, "width": 2, "height": 1, "rows": ["s#"]})";
    CHECK(scene_to_json(sandglyph::scene_from_json(marked_utf16({scene.begin(), scene.end()}, big_endian))) ==
          scene_to_json(sandglyph::scene_from_json(scene)));
}

TEST_CASE("UTF-16 is never guessed, and is refused where it is broken", "[portable]") {
    using sandglyph::detail::utf8_from_marked_utf16;
    const std::string rocket = marked_utf16(u"A🚀", false);
    CHECK_FALSE(utf8_from_marked_utf16(rocket.substr(2)).has_value());
    test::check_refused("not valid UTF-16 at byte 3", [&] { return utf8_from_marked_utf16(rocket.substr(0, 3)); });
    test::check_refused("not valid UTF-16 at byte 5", [&] { return utf8_from_marked_utf16(rocket.substr(0, 6)); });
    test::check_refused("UTF-32", [] { return utf8_from_marked_utf16({"\xff\xfe\0\0A\0\0\0", 8}); });
}

TEST_CASE("The first and last characters of each length are written in UTF-8, and what is none is not", "[portable]") {
    using sandglyph::detail::to_utf8;
    std::string text;
    for (const char32_t character : U"\x7f\x80\u07ff\u0800\uffff\U00010000\U0010ffff") text += to_utf8(character);
    CHECK(text == std::string{"\x7f\xc2\x80\xdf\xbf\xe0\xa0\x80\xef\xbf\xbf\xf0\x90\x80\x80\xf4\x8f\xbf\xbf"} + '\0');
    for (const char32_t none : {0xd800U, 0xdfffU, 0x110000U}) CHECK(to_utf8(none).empty());
}
