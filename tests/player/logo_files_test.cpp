#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"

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

Outcome render(const std::string& logo) {
    return run_player({"render", "--logo", logo, "--size", "320x180", "--at", "0", "-o", "-", "--preset", "classic",
                       "--smooth-edges", "on"});
}

Pixels formed(const std::string& logo) {
    const Outcome outcome = render(logo);
    CAPTURE(logo, outcome.errors);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.errors.empty());
    return pixels_in(outcome.output);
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
    std::string links = "<style>@import url(" + listener.url() + ");</style>";
    for (const std::string& link :
         {listener.url(), folder / "green.png", "file://" + folder / "green.png", std::string{"green.png"}}) {
        links += R"(<image width="240" height="160" xlink:href=")" + link + R"("/>)";
        links += R"(<use xlink:href=")" + link + R"(#a"/>)";
    }
    const std::string prologue = R"(<?xml-stylesheet type="text/css" href=")" + listener.url() +
                                 R"("?><!DOCTYPE svg SYSTEM ")" + listener.url() + "\">";
    player::write_file(folder / "logo.svg", prologue + svg(R"(viewBox="0 0 240 160")", shapes + links));
    player::write_file(folder / "plain.svg", svg(R"(viewBox="0 0 240 160")", shapes));
    const Outcome outcome = render(folder / "logo.svg");
    CHECK((outcome.output == render(folder / "plain.svg").output));
    CHECK(mentions(outcome.errors, "links to a picture, which is left out"));
    CHECK_FALSE(listener.called());
}

TEST_CASE("A file that is no logo is refused with its cause") {
    const Folder folder;
    const auto refused = [&](const std::string& bytes, const std::string& cause) {
        player::write_file(folder / "logo.png", bytes);
        check_failure(render(folder / "logo.png"), "logo.png': " + cause);
    };
    refused("", "the file is empty");
    refused("%PDF-1.7 and so on", "not a picture in");
    refused("<html><body>404</body></html>", "not an SVG");
    refused(svg("", shapes).substr(0, 150), "not an SVG, or damaged or cut off");
    refused(svg(R"(viewBox="0 0 9 9")", ""), "the picture is blank");

    convert({"-size", "40x40", "xc:white", folder / "white.jpg"});
    std::string jpeg = read_text(folder / "white.jpg");
    refused(jpeg, "the picture is blank");
    refused(jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, std::string{0x4e, 0x20, 0x4e, 0x20}),
            "the size 20000x20000 is past the limit of 200 megapixels");
}
