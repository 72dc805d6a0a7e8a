#include "base/values.hpp"
#include "support/catch.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <locale>
#include <random>

// Standard libraries differ most in how they read and write numbers, so these tests run on every platform.
using namespace sandglyph;
using namespace sandglyph::detail;
using test::check_refused;

TEST_CASE("A decimal is read as the nearest float or double, and a tie goes to the even one", "[portable]") {
    CHECK(to_number<float>("0.1") == 0x1.99999ap-4F);
    CHECK(to_number<double>("0.1") == 0x1.999999999999ap-4);
    CHECK(to_number<double>("1e23") == 0x1.52d02c7e14af6p76);
    CHECK(to_number<float>("16777217") == 0x1p24F);
    CHECK(to_number<float>("16777219") == 0x1.000004p24F);
    CHECK(to_number<double>("9007199254740993") == 0x1p53);
    CHECK(to_number<double>("9007199254740993." + std::string(500, '0') + "1") == 0x1.0000000000001p53);
    // Read as a double first, this would become a tie and round down.
    CHECK(to_number<float>("1.00000005960464477539062500000001") == 0x1.000002p0F);
    CHECK(to_number<float>("3.4028235e38") == std::numeric_limits<float>::max());
    CHECK(to_number<float>("1e-45") == std::numeric_limits<float>::denorm_min());
    CHECK(to_number<double>("-5e-324") == -std::numeric_limits<double>::denorm_min());
}

TEST_CASE("Every platform takes the same spellings of a number", "[portable]") {
    for (const char* half : {".5", "+0.50", "5.e-1", "0.05E+1", "00.5e0"}) CHECK(to_number<double>(half) == 0.5);
    CHECK(to_number<float>("0e999") == 0.0F);
    CHECK(std::signbit(to_number<float>("-0").value()));
    CHECK(to_number<float>("-Infinity") == -std::numeric_limits<float>::infinity());
    CHECK(std::isnan(to_number<double>("NaN").value()));
    for (const char* text : {"", ".", "-", "e5", "1e", "1e+", "1e1.5", "1.2.3", "1,5", "0x10", "0x1p3", "1 5", "1%",
                             "1f", "++1", "--1", "1-", "infinit"}) {
        CAPTURE(text);
        check_refused("is not a number", [&] { return parse_number<double>("a", text); });
    }
    for (const char* text : {"3.5e38", "-1e39", "1e-46", "1e99999999999999999999", "1e-99999999999999999999"}) {
        CAPTURE(text);
        check_refused("is out of range", [&] { return parse_number<float>("a", text); });
    }
    check_refused("a: inf is out of range (0 to 1)", [] { return parse_number<float>("a", "inf", {0, 1}); });
    check_refused("is not a whole number", [] { return parse_number<int>("a", "1.5"); });
    check_refused("is out of range", [] { return parse_number<int>("a", "2147483648"); });
    CHECK(to_number<std::uint64_t>("18446744073709551615") == std::numeric_limits<std::uint64_t>::max());
}

TEST_CASE("A number is written in the fewest digits that read back as the same number", "[portable]") {
    const OptionInfo& gravity = option_named("gravity");
    CHECK(gravity.format({.gravity = 0.1F}) == "0.1");
    CHECK(gravity.format({.gravity = -20000}) == "-20000");
    CHECK(gravity.format({.gravity = 1e-5F}) == "1e-05");
    CHECK(format_number(1234567) == "1.23457e+06");
    CHECK(format_number(0.0001) == "0.0001");
    std::mt19937 random{1};
    for (int i = 0; i < 5000; ++i) {
        const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
        if (!std::isnan(number)) REQUIRE(to_number<float>(gravity.format({.gravity = number})) == number);
    }
}

TEST_CASE("The program's locale does not change how numbers are read or written", "[portable]") {
    struct DecimalComma : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
        [[nodiscard]] char do_thousands_sep() const override { return '.'; }
        [[nodiscard]] std::string do_grouping() const override { return "\3"; }
    };
    const std::locale before = std::locale::global({std::locale::classic(), new DecimalComma});
    const std::optional<double> read = to_number<double>("1.250");
    const std::string written = format_number(1250.5);
    std::locale::global(before);
    CHECK(read == 1.25);
    CHECK(written == "1250.5");
}

TEST_CASE("A value as people type it gives just what its plain form does", "[portable]") {
    const auto read = [](const char* name, const char* text) {
        Options options;
        set_option(options, name, text);
        return option_named(name).format(options);
    };
    const std::vector<std::array<const char*, 3>> cases{{"duration", "5s", "5"},
                                                        {"duration", "1:30", "90"},
                                                        {"duration", " 1 Min 2.5 sec ", "62.5"},
                                                        {"fade-in", "300ms", "0.3"},
                                                        {"duration", "Auto", "auto"},
                                                        {"glow", "7 %", "0.07"},
                                                        {"text_size", "12px", "12"},
                                                        {"grain", "3.0", "3"},
                                                        {"pile_angle", "30°", "30"},
                                                        {"weight", "Semi-Bold", "600"},
                                                        {"wrap", "No", "off"},
                                                        {"align", " Center", "centre"},
                                                        {"top_color", "rgb(1,2,3)", "#010203"},
                                                        {"topColor", "RGBA(100% 0% 0% / 1)", "#ff0000"},
                                                        {"top_colour", "hsl(120deg, 100%, 25%)", "#008000"},
                                                        {"top_colour", "Sky Blue", "#87ceeb"},
                                                        {"top_colour", "#123456ff", "#123456"}};
    for (const auto& [name, typed, plain] : cases) CHECK(read(name, typed) == plain);
    check_refused("is not a number (px)", [&] { return read("text_size", "12pt"); });
    check_refused("is not a number", [&] { return read("gravity", "50%"); });
    check_refused("with no comma", [&] { return read("gravity", "1,500"); });
    check_refused("opaque", [&] { return read("top_colour", "#12345680"); });
    check_refused("is not a colour", [&] { return read("top_colour", "rgb(1,2,256)"); });
    check_refused("length of time", [&] { return read("duration", "1h30"); });
}
