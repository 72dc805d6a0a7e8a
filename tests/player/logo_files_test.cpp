#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/marks.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

// ImageMagick saves one drawing in the ways that people have logos.
using namespace test;

namespace {

/// A red ring with a blue square to its right.
const Words drawing{
    "-size", "240x160", "xc:none", "-fill",        "#2050e0", "-draw", "rectangle 150,60 209,119", "-fill",
    "none",  "-stroke", "#d02030", "-strokewidth", "20",      "-draw", "circle 80,80 80,40"};
const std::string shapes =
    R"(<rect x="150" y="60" width="60" height="60" class="blue"/><style>.blue{fill:#2050e0}</style>
    <circle cx="80.5" cy="80.5" r="40" fill="none" stroke="#d02030" stroke-width="20"/>)";

std::string svg(const std::string& attributes, const std::string& content) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )" + attributes + ">" +
           content + "</svg>";
}

void convert(const Words& arguments) {
    const Outcome outcome = Process{Words{"convert"} + arguments}.wait();
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
}

Outcome render(const std::string& logo, const Words& flags = {}) {
    return run_player(Words{"render", "--logo", logo, "--size", "320x180", "--at", "0", "-o", "-", "--preset",
                            "classic", "--smooth-edges", "on"} +
                      flags);
}

void save_with_vips(const Words& arguments) {
    const Outcome outcome = Process{Words{"vips"} + arguments}.wait();
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
}

Pixels formed(const std::string& logo, const Words& flags = {}) {
    const Outcome outcome = render(logo, flags);
    CAPTURE(logo, outcome.errors);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.errors.empty());
    return pixels_in(outcome.output);
}

std::ptrdiff_t count_near(const Pixels& pixels, Colour colour, int tolerance) {
    return std::ranges::count_if(pixels, [&](Colour pixel) {
        return std::max({std::abs(pixel.r - colour.r), std::abs(pixel.g - colour.g), std::abs(pixel.b - colour.b)}) <=
               tolerance;
    });
}

void check_shows_drawing(const Folder& folder, const std::string& logo) {
    convert(drawing + Words{folder / "clean.png"});
    const Pixels clean = formed(folder / "clean.png");
    REQUIRE(std::ranges::count(clean, Colour{0xd0, 0x20, 0x30}) > 2000);
    CAPTURE(logo);
    CHECK(count_differences(formed(logo), clean, 110) < 200);  // of an outline of 900 pixels
}

/// A port of this machine that nobody should call.
class Listener {
public:
    Listener() {
        sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
        socklen_t length = sizeof address;
        auto* general = reinterpret_cast<sockaddr*>(&address);
        REQUIRE((::bind(socket_, general, length) == 0 && ::listen(socket_, 8) == 0 &&
                 ::getsockname(socket_, general, &length) == 0));
        url_ = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port)) + "/x";
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { ::close(socket_); }

    [[nodiscard]] const std::string& url() const { return url_; }
    [[nodiscard]] bool called() const { return ::accept(socket_, nullptr, nullptr) >= 0; }

private:
    int socket_ = ::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    std::string url_;
};

}  // namespace

TEST_CASE("A logo looks the same however it was saved, and whatever it is called") {
    const Words on_white{"-background", "white", "-flatten"};
    const auto [how, format] = GENERATE_COPY(values<std::pair<Words, std::string>>({
        {{}, "png64"},
        {on_white, "png8"},
        {on_white + Words{"-interlace", "PNG"}, "png48"},
        {on_white + Words{"-bordercolor", "white", "-border", "900x500"}, "png"},
        {on_white + Words{"-quality", "75"}, "jpg"},
        {on_white + Words{"-interlace", "JPEG"}, "jpg"},
        {on_white + Words{"-colorspace", "CMYK"}, "jpg"},
        {{}, "webp"},
        {on_white, "webp"},
        {on_white, "gif"},
        {on_white + Words{"+clone", "-loop", "0"}, "gif"},
        {on_white, "bmp3"},
        {on_white, "bmp2"},
        {{}, "bmp"},
        {{"(", "+clone", "-resize", "16x16", ")", "+swap"}, "ico"},
        {on_white + Words{"-colors", "60", "-compress", "RLE"}, "bmp3"},
        {{"-depth", "16"}, "tiff"},
        {on_white + Words{"-colorspace", "CMYK", "-depth", "8"}, "tiff"},
        {{"-rotate", "-90", "-orient", "right-top"}, "tiff"},
    }));
    const Folder folder;
    CAPTURE(how, format);
    convert(drawing + how + Words{format + ":" + folder / "logo.svg"});
    check_shows_drawing(folder, folder / "logo.svg");

    const std::string bytes = read_text(folder / "logo.svg");
    player::write_file(folder / "half", bytes.substr(0, bytes.size() * 2 / 5));
    check_failure(render(folder / "half"), "cut off");
}

TEST_CASE("A phone's JPEG is turned upright") {
    const Folder folder;
    convert(drawing + Words{"-background", "white", "-flatten", "-rotate", "-90", folder / "side.jpg"});
    using namespace std::string_literals;
    const std::string turn_right =
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    player::write_file(folder / "phone.jpg", read_text(folder / "side.jpg").insert(2, turn_right));
    check_shows_drawing(folder, folder / "phone.jpg");
}

TEST_CASE("A picture that lacks only its last marker is read, and one that lacks pixels is not") {
    const Folder folder;
    const auto [format, interlace, marker] = GENERATE(table<std::string, std::string, std::size_t>(
        {{"jpg", "none", 2}, {"jpg", "JPEG", 2}, {"png", "none", 12}, {"gif", "none", 1}}));
    const std::string logo = folder / ("logo." + format);
    convert(drawing + Words{"-background", "white", "-flatten", "-strip", "-interlace", interlace, logo});
    const std::string bytes = read_text(logo);
    player::write_file(logo, bytes.substr(0, bytes.size() - marker));
    check_shows_drawing(folder, logo);
    player::write_file(logo, bytes.substr(0, bytes.size() - marker - 60));
    check_failure(render(logo), "cut off");
}

TEST_CASE("A PNG is turned upright") {
    const Folder folder;
    convert(drawing + Words{"-rotate", "-90", "-strip", folder / "side.png"});
    using namespace std::string_literals;
    const std::string turn_right =
        "\0\0\0\x1a"
        "eXIfMM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\xd6\x67\x4b\x69"s;
    constexpr std::size_t after_header = 33;
    player::write_file(folder / "side.png", read_text(folder / "side.png").insert(after_header, turn_right));
    check_shows_drawing(folder, folder / "side.png");
}

TEST_CASE("AVIF and HEIC are read") {
    const Folder folder;
    const std::string file = folder / GENERATE("logo.avif", "logo.heic");
    convert(drawing + Words{"-depth", "8", folder / "logo.png"});
    save_with_vips({"copy", folder / "logo.png", file + "[Q=90,effort=0]"});
    check_shows_drawing(folder, file);
}

TEST_CASE("The artwork on a PDF's page is read") {
    const Folder folder;
    const std::string content = "0.8157 0.1255 0.1882 rg 100 700 40 20 re f";
    player::write_file(folder / "logo.pdf",
                       "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
                       "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
                       "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R>>endobj\n"
                       "4 0 obj<</Length " +
                           std::to_string(content.size()) + ">>stream\n" + content +
                           "\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n");
    CHECK(count_near(formed(folder / "logo.pdf"), {0xd0, 0x20, 0x30}, 2) > 148L * 74);
}

TEST_CASE("A picture's colour profile is followed") {
    const Folder folder;
    const auto [profile, file] = GENERATE(std::pair{"p3", "logo.png"}, std::pair{"cmyk", "logo.jpg"});
    convert({"-size", "200x200", "xc:white", "-fill", "#34a854", "-draw", "rectangle 40,40 159,159",
             "png24:" + folder / "srgb.png"});
    save_with_vips({"icc_transform", folder / "srgb.png", folder / file, profile, "--input-profile", "srgb"});
    CHECK(count_near(formed(folder / file), {0x34, 0xa8, 0x54}, 12) > 74L * 74);
}

TEST_CASE("A small JPEG leaves no pale specks") {
    const Folder folder;
    convert({"-size", "160x50", "xc:white", "-font", "DejaVu-Sans-Bold", "-pointsize", "24", "-fill", "#e8501e",
             "-annotate", "+6+34", "Sage Bread", "-sampling-factor", "2x2", "-quality", "85", folder / "logo.jpg"});
    const Pixels pixels = formed(folder / "logo.jpg");
    CHECK(count_near(pixels, {0xe8, 0x50, 0x1e}, 60) > 1000);
    CHECK(count_near(pixels, white, 70) == 0);
}

TEST_CASE("A dark logo keeps its colour on a lighter backdrop, unless the user chose one") {
    const Folder folder;
    constexpr Colour navy{0, 0x33, 0xad};
    const std::string logo = folder / "logo.svg";
    player::write_file(logo, svg(R"(viewBox="0 0 9 9")", R"(<circle cx="4" cy="4" r="4" fill="#0033ad"/>)"));
    const Pixels defaults = formed(logo);
    CHECK(count_near(defaults, navy, 0) > 4000);
    CHECK(contrast_between(defaults.front(), navy) >= 3);

    const Pixels chosen = formed(logo, {"--background", "#000000"});
    CHECK(chosen.front() == black);
    CHECK(contrast_between(chosen.at(60 * 320 + 160), black) >= 3);
    CHECK(formed(logo, {"--logo-colours", "exact"}).front().g < 40);
    CHECK(formed(logo, {"WORD"}).front().g < 40);
}

TEST_CASE("A colour paints a logo that stands alone, and leaves one that has a caption") {
    const Folder folder;
    const std::string logo = folder / "logo.svg";
    player::write_file(logo, svg(R"(viewBox="0 0 9 9")", R"(<circle cx="4" cy="4" r="4" fill="#e33"/>)"));
    CHECK(count_near(formed(logo, {"--colour", "white"}), white, 8) > 4000);
    CHECK(count_near(formed(logo, {"--colour", "white", "--caption", "A"}), {0xee, 0x33, 0x33}, 0) > 1000);
}

TEST_CASE("The backdrop stays dark where a light one would hide a pale part of the logo") {
    const Folder folder;
    const std::string logo = folder / "logo.svg";
    player::write_file(logo, svg(R"(viewBox="0 0 90 50")", R"(<rect width="90" height="34" fill="#111"/>
                                 <rect y="42" width="60" height="6" fill="#d8d8d8"/>)"));
    const Pixels shown = formed(logo);
    CHECK(shown.front().g < 40);
    CHECK(count_near(shown, {0x11, 0x11, 0x11}, 0) == 0);
    CHECK(count_near(shown, {0xee, 0xee, 0xee}, 20) > 3000);
    CHECK(count_near(shown, {0xd8, 0xd8, 0xd8}, 0) > 300);
}

TEST_CASE("A logo that is made of a material has its own shape, with no halo") {
    const Folder folder;
    const std::string logo = folder / "logo.svg";
    player::write_file(logo, svg(R"(viewBox="0 0 90 50")", R"(<rect width="40" height="50" fill="#111"/>
                                 <rect x="42" width="48" height="50" fill="#f80"/>)"));
    const Words job{"render", "--logo", logo, "--material", "wood", "--steps", "0", "--size", "320x180", "-o", "-"};
    const Outcome defaults = run_player(job);
    REQUIRE(defaults.status == 0);
    CHECK((defaults.output == run_player(job + Words{"--logo-colours", "exact"}).output));
}

TEST_CASE("An SVG's CSS variables are followed") {
    const Folder folder;
    const std::string logo = folder / "logo.svg";
    const auto write_square = [&](const std::string& style) {
        player::write_file(logo, svg(R"(viewBox="0 0 9 9")",
                                     "<style>svg{--red: #e33; --brand:var(--red)}</style>"
                                     "<rect width='8' height='8' style='" +
                                         style + "'/>"));
    };
    for (const char* style : {"fill:var(--brand)", "fill:var( --ink, rgb(238,51,51) )", "fill:var(--red,#00f)"}) {
        write_square(style);
        CHECK(count_near(formed(logo), {0xee, 0x33, 0x33}, 0) > 5000);
    }
    write_square("fill:var(--brand)");
    std::string utf16 = "\xff\xfe";
    for (const char letter : R"(<?xml version="1.0" encoding="UTF-16"?>)" + read_text(logo)) utf16 += {letter, '\0'};
    player::write_file(logo, utf16);
    CHECK(count_near(formed(logo), {0xee, 0x33, 0x33}, 0) > 5000);
}

TEST_CASE("What is translucent looks the same in a TIFF as in a PNG") {
    const Folder folder;
    const Words square{"-size", "60x60", "xc:none", "-fill", "rgba(200,200,200,0.5)", "-draw", "rectangle 10,10 49,49"};
    convert(square + Words{folder / "a.png"});
    convert(square + Words{"-depth", "8", "-type", GENERATE("GrayscaleAlpha", "TrueColorAlpha"), folder / "a.tiff"});
    CHECK(count_differences(formed(folder / "a.tiff"), formed(folder / "a.png"), 3) == 0);
}

TEST_CASE("An SVG looks the same whatever its page") {
    const Folder folder;
    player::write_file(
        folder / "logo.png",
        GENERATE(svg(R"(viewBox="0 0 240 160")", shapes), svg("", shapes),
                 svg("", "<g transform='translate(500 500) scale(8)'>" + shapes + "</g>"),
                 svg(R"(width="210mm" height="297mm")", shapes),
                 "\xef\xbb\xbf" + svg(R"(width="100%" viewBox="-2000 -900 5000 3000")", shapes),
                 svg(R"(width="240" height="160")", R"(<rect width="100%" height="100%" fill="white"/>)" + shapes)));
    INFO(read_text(folder / "logo.png"));
    check_shows_drawing(folder, folder / "logo.png");
}

TEST_CASE("An SVG reads no network address and no other file") {
    const Folder folder;
    const Listener listener;
    convert({"-size", "9x9", "xc:lime", folder / "green.png"});
    const auto render_with = [&](const std::string& prologue, const std::string& content) {
        player::write_file(folder / "logo.svg", prologue + svg(R"(viewBox="0 0 240 160")", shapes + content));
        return render(folder / "logo.svg");
    };
    const std::string plain = render_with("", "").output;
    for (const std::string& link :
         {listener.url(), folder / "green.png", "file://" + folder / "green.png", std::string{"green.png"}}) {
        check_failure(render_with("", "<image width='240' height='160' xlink:href='" + link + "'/>"),
                      "embed the picture");
        check_failure(render_with("", "<use xlink:href='" + link + "#a'/>"), "a link to another file");
        check_failure(render_with("", "<style>@import url(" + link + ");</style>"), "an @import of another file");
        check_failure(render_with("<?xml-stylesheet href='" + link + "'?>", ""), "links to another file");
        check_failure(render_with("<!DOCTYPE svg [<!ENTITY e SYSTEM '" + link + "'>]>", "<text>&e;</text>"),
                      "<text> on line 2");
        CHECK(
            (render_with("<!DOCTYPE svg SYSTEM '" + link + "'>", "<xi:include href='" + link + "'/>").output == plain));
    }
    CHECK_FALSE(listener.called());
}

TEST_CASE("A file that is no logo is refused with its cause") {
    const Folder folder;
    const auto refused = [&](const std::string& bytes, const std::string& cause) {
        player::write_file(folder / "logo.png", bytes);
        check_failure(render(folder / "logo.png"), "logo.png': " + cause);
    };
    refused("", "the file is empty");
    refused("%PDF-1.7 and so on", "the PDF is damaged");
    refused("P3 1 1 255 0 0 0, which ImageMagick would read", "not a picture in");
    refused("%!PS-Adobe-3.0 EPSF-3.0",
            "it is an EPS, or an old Illustrator file, which is not read: export the logo as");
    refused("%PDF-1.5 (saved without PDF Content.)Tj", "it is an Illustrator file with no PDF in it");
    refused("8BPS and so on", "it is a Photoshop file");
    refused("<html><body>404</body></html>", "not an SVG");
    refused(svg("", shapes).substr(0, 150), "not an SVG, or damaged or cut off");
    refused(svg(R"(viewBox="0 0 9 9")", ""), "the picture is blank");

    convert(drawing + Words{"-define", "quantum:format=floating-point", "-depth", "32", "-compress", "zip",
                            folder / "float.tif"});
    refused(read_text(folder / "float.tif"), "the TIFF has floating-point colours");

    convert({"-size", "40x40", "xc:white", folder / "white.jpg"});
    std::string jpeg = read_text(folder / "white.jpg");
    refused(jpeg, "the picture is blank");
    refused(jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, std::string{0x4e, 0x20, 0x4e, 0x20}),
            "the size 20000x20000 is past the limit of 200 megapixels");
}
