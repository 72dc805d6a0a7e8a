#include "import/logo_files.hpp"
#include "import/svg_file.hpp"
#include "support/catch.hpp"
#include "support/failures.hpp"

#include <algorithm>

// An SVG is drawn whole, as a browser draws it, or refused. Each file here is compared with a plainer one, which a
// browser draws alike.
using namespace test;

namespace {

const std::string red_disc = "<circle cx='30' cy='30' r='20' fill='#e33'/>";
const std::string blue_bar = "<rect x='60' y='20' width='50' height='20' fill='#33e'/>";
/// Its pixels are red and blue.
const std::string two_pixels =
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR42mP4zwAE/wEHAAH/PX2MSQAAAABJRU5ErkJggg";

/// The frame keeps every drawing at one size and place.
std::string framed(const std::string& content, const std::string& attributes = "") {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 120 60' " +
           attributes + "><path d='M0 0h2v2H0zM118 58h2v2h-2z'/>" + content + "</svg>";
}

app::Image drawn(const std::string& file) {
    std::vector<std::string> warnings;
    app::Image image = player::draw_svg(file, 240, warnings);
    CHECK(warnings.empty());
    return image;
}

int count_unlike(std::span<const Colour> first, std::span<const Colour> second) {
    REQUIRE(first.size() == second.size());
    int count = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        const auto gap = [&](int a, int b) { return std::abs(a * first[i].a - b * second[i].a) / 255; };
        const int widest = std::max(
            {gap(first[i].r, second[i].r), gap(first[i].g, second[i].g), gap(first[i].b, second[i].b), gap(255, 255)});
        count += widest > 24 ? 1 : 0;
    }
    return count;
}

using Pairs = std::vector<std::pair<std::string, std::string>>;

void check_drawn_alike(const Pairs& pairs) {
    const app::Image empty = drawn(framed(""));
    for (const auto& [content, plainer] : pairs) {
        CAPTURE(content);
        const app::Image expected = drawn(framed(plainer));
        const int ink = count_unlike(expected.pixels(), empty.pixels());
        CHECK(count_unlike(drawn(framed(content)).pixels(), expected.pixels()) < ink / 40);
    }
}

std::string disc_with(const std::string& attributes, const std::string& content = "") {
    return "<circle cx='30' cy='30' r='20' " + attributes + ">" + content + "</circle>";
}

std::string text_with(const std::string& attributes, const std::string& content) {
    return "<text font-family='DejaVu Sans' font-size='20' " + attributes + ">" + content + "</text>";
}

std::string css(const std::string& rules) {
    return "<style>" + rules + "</style>";
}

void run_tool(const Words& command) {
    const Outcome outcome = Process{command}.wait();
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
}

}  // namespace

TEST_CASE("An SVG's CSS is followed as a browser follows it") {
    check_drawn_alike({
        {disc_with("fill='color(display-p3 0.859 0.27 0.24)'"), red_disc},
        {disc_with("style='fill:light-dark(#e33, #fff)'"), red_disc},
        {disc_with("fill='#e33' style='fill:undefined' transform=''"), red_disc},
        {css("svg{--c:#33e} .a{--c:#e33}") + "<defs>" + disc_with("id='d' fill='var(--c)'") +
             "</defs><use href='#d' class='a'/>",
         red_disc},
        {css("#d{fill:#e33} g>.a{fill:#0f0} @media (prefers-color-scheme:dark){#d{fill:#fff}} #d:hover{fill:#000}") +
             "<g>" + disc_with("id='d' class='a'") + "</g>",
         red_disc},
        {css("g :nth-child(2){fill:#e33!important}") + "<g><title/>" + disc_with("style='fill:#000'") + "</g>",
         red_disc},
        {"<circle cx='-30' cy='-30' fill='#e33' style='r:20px;transform:rotate(0.5turn)'/>", red_disc},
        {"<path d='M5 5H50' transform='scale(2)' stroke='red' stroke-width='4' vector-effect='non-scaling-stroke'/>",
         "<path d='M10 10H100' stroke='red' stroke-width='4'/>"},
    });
    CHECK(drawn(framed("", "style='background-color:#e33'"))[{100, 50}] == Colour{0xee, 0x33, 0x33});
}

TEST_CASE("What librsvg would draw wrongly is put in other terms") {
    const std::string sheet = "<rect width='120' height='60' fill='#e33' clip-path='url(#c)'/>";
    const std::string picture = "<image width='100' height='50' xlink:href='data:";
    check_drawn_alike({
        {picture + "img/png;base64," + two_pixels + "'/>", picture + "image/png;base64," + two_pixels + "=='/>"},
        {"<clipPath id='c'><path d='M10 10h40v30H10z'/><path d='M30 10v30h40V10z'/></clipPath>" + sheet,
         "<path d='M10 10h60v30H10z' fill='#e33'/>"},
        {"<clipPath id='d'>" + red_disc +
             "</clipPath><clipPath id='c' clip-path='url(#d)'><rect width='99' height='60'/></clipPath>" + sheet,
         red_disc},
        {"<symbol id='s' viewBox='10 10 40 40'>" + red_disc +
             "</symbol><use href='#s' x='10' y='10' width='40' height='40'/>",
         red_disc},
        {"<linearGradient id='g' href='#lost'><stop stop-color='#e33'/></linearGradient>" + disc_with("fill='url(#g)'"),
         red_disc},
        {text_with("", "<tspan x='10 50 90' y='40'>Aéc</tspan>"),
         text_with("x='10' y='40'", "A") + text_with("x='50' y='40'", "é") + text_with("x='90' y='40'", "c")},
        {text_with("x='10' y='30' dominant-baseline='middle'", "Acme"), text_with("x='10' y='35.47'", "Acme")},
        {text_with("x='10' y='40' letter-spacing='9'", "H<tspan>H</tspan>"),
         text_with("x='10' y='40' letter-spacing='9'", "HH")},
        {text_with("x='10' y='40' style='font-family:DejaVuSans-Bold'", "Acme"),
         text_with("x='10' y='40' font-weight='bold'", "Acme")},
    });
}

TEST_CASE("What does not show in an SVG does no harm") {
    const std::string html =
        "<foreignObject width='9' height='9'><div xmlns='http://www.w3.org/1999/xhtml'>Acme</div></foreignObject>";
    check_drawn_alike({
        {"<metadata><rdf:RDF>words</rdf:RDF></metadata><sodipodi:namedview/><script/>" + red_disc, red_disc},
        {"<switch><foreignObject "
         "requiredExtensions='http://ns.adobe.com/AdobeIllustrator/10.0/'><i:pgfRef/></foreignObject>" +
             red_disc + "</switch>",
         red_disc},
        {"<defs><filter id='f'><feImage/></filter><meshgradient id='m'/></defs><g display='none'>" + html + "</g>" +
             red_disc,
         red_disc},
        {css("@import url(https://fonts.example/css); input[type=text]+a{color:red} .unused{fill:lab(1 2 3)}") +
             red_disc,
         red_disc},
        {"<flowRoot><flowPara/></flowRoot><text font-family='Lost'><tspan> </tspan></text>" + red_disc, red_disc},
        {"<switch>" + html + text_with("y='40'", "Acme") + "</switch>", text_with("y='40'", "Acme")},
    });
    for (const std::string prologue :
         {"\n<?xml version='1.0' encoding='utf-16'?><!DOCTYPE svg [<!ENTITY ink '#e33'>]>",
          "<?xml version='1.0' encoding='windows-1252'?><!-- \x96 --><!DOCTYPE svg [<!ENTITY ink '#e33'>]>"}) {
        CHECK(count_unlike(drawn(prologue + framed(disc_with("fill='&ink;'"))).pixels(),
                           drawn(framed(red_disc)).pixels()) == 0);
    }
}

TEST_CASE("An SVG that cannot be drawn whole is refused, with the element and the remedy") {
    const Pairs cases{
        {text_with("", "<textPath href='#p'>Acme</textPath>"),
         "<text> on line 1 has a <textPath>, which cannot be drawn: convert the text to outlines"},
        {"\n<text font-family='Lost Sans'>Acme</text>",
         "<text> on line 2 needs the font 'Lost Sans', which is not installed: install it"},
        {css("@font-face{font-family:W;src:url(w.woff)}") + "<text font-family='W,serif'>A</text>", "the web font 'W'"},
        {text_with("", "🚀"), "has an emoji, which cannot be drawn: export the logo as a PNG"},
        {text_with("", "\U0010fffd"), "a character that no installed font has"},
        {text_with("rotate='10 20'", "Ab"), "letters that are turned"},
        {text_with("textLength='99'", "Ab"), "a textLength"},
        {text_with("x='0 20'", "مر"), "a word in several spans"},
        {text_with("style='writing-mode:tb'", "Ab"), "writing-mode: tb"},
        {"<foreignObject><div>Acme</div></foreignObject>", "<foreignObject> on line 1 has text in HTML"},
        {"<foreignObject><div style='background:conic-gradient(red,blue)'/></foreignObject>", "angular gradient"},
        {"<flowRoot><flowPara>Acme</flowPara></flowRoot>", "flowed text"},
        {"<meshgradient id='m'/>" + disc_with("fill='url(#m)'"), "<circle> on line 1 has a <meshgradient> as its fill"},
        {"<filter id='f'><feTile/></filter>" + disc_with("filter='url(#f)'"), "<feTile> on line 1 has an effect"},
        {disc_with("fill='color-mix(in srgb, red, blue)'"), "color-mix() in its fill"},
        {disc_with("style='clip-path:circle(9px)'"), "circle() in its clip-path"},
        {disc_with("style='transform:scale(2);transform-box:fill-box'"), "a transform-box"},
        {disc_with("transform='scale(2)' transform-origin='center'"), "a transform-origin"},
        {disc_with("fill='OKLCH(0.6 0.2 26)'"), "oklch() in its fill"},
        {"<pattern id='p' patternUnits='userSpaceOnUse' width='4' height='8' viewBox='0 0 9 9'/>" +
             disc_with("fill='url(#p)'"),
         "a viewBox of another shape"},
        {"<rect width='50vw' height='9'/>", "the unit 'vw'"},
        {css("circle:not(.a){fill:red}"), "a selector with :not(.a)"},
        {"<image href='data:image/png;base64," + two_pixels.substr(0, 32) + "'/>",
         "<image> on line 1 has a picture that cannot be read"},
        {"<script>draw()</script>", "<script> on line 1 may change the drawing"},
        {"<g id='a'><use href='#a'/></g>", "refers to itself"},
    };
    for (const auto& [content, cause] : cases) {
        CAPTURE(content);
        const std::string file = framed(red_disc + content);
        check_refused(cause, [&] { return drawn(file); });
    }
}

TEST_CASE("A font that an SVG names as its second choice is used, with a warning") {
    std::vector<std::string> warnings;
    const app::Image image = player::draw_svg(
        framed("<text y='40' font-size='20' font-family='Lost, DejaVu Sans'>Acme</text>"), 240, warnings);
    CHECK(count_unlike(image.pixels(), drawn(framed(text_with("y='40'", "Acme"))).pixels()) == 0);
    REQUIRE(warnings.size() == 1);
    CHECK(mentions(warnings.front(), "'Lost', which is not installed"));
}

TEST_CASE("An animated SVG gives its finished logo") {
    const std::string both = red_disc + blue_bar;
    const auto hidden_disc = [](const std::string& animations) {
        return disc_with("fill='#e33' opacity='0'", animations);
    };
    check_drawn_alike({
        {css("@keyframes f{to{opacity:1}} circle{opacity:0;animation:f 1s forwards}") + both, both},
        {css("@keyframes f{0%,100%{opacity:0} 20%,80%{opacity:1}} circle,rect{opacity:0;animation:f 4s infinite} "
             "rect{animation-delay:.5s}") +
             both,
         both},
        {css("@keyframes in{from{transform:scale(.2)} 70%{transform:scale(1.4)}} @keyframes out{to{opacity:0}} "
             "circle{transform-box:fill-box;animation:in 1s .2s both, out 1s 3s forwards}") +
             both,
         both},
        {css("@keyframes in{from{transform:translateX(40px)}} circle{animation:in 1s 1s both}") + both, both},
        {css("@keyframes line{to{stroke-dashoffset:0}} circle{stroke-dasharray:1;stroke-dashoffset:1;animation:line 2s "
             "forwards}") +
             disc_with("stroke='#33e' stroke-width='6' pathLength='1'"),
         disc_with("stroke='#33e' stroke-width='6'")},
        {hidden_disc("<animate id='a' attributeName='opacity' to='1' dur='1s' fill='freeze'/><animate "
                     "attributeName='opacity' from='1' to='0' begin='a.end+2s' dur='1s' fill='freeze'/>"),
         red_disc},
        {hidden_disc(
             "<set attributeName='opacity' to='1' begin='1s'/><set attributeName='fill' to='#000' begin='click'/>"),
         red_disc},
        {"<circle cy='30' fill='#e33'><animate attributeName='r' values='0;25;20' dur='1s' "
         "fill='freeze'/><animateTransform attributeName='transform' type='translate' to='30 0' dur='1s' "
         "fill='freeze'/></circle>",
         red_disc},
    });
}

TEST_CASE("An animated GIF, WebP or PNG gives its finished logo") {
    const Folder folder;
    // The frames are the paper, a disc, a disc and a bar, and both of those half faded.
    const Words paper{"convert", "-size", "120x60", "xc:white"};
    const Words dot{"-fill", "#e33", "-draw", "circle 30,30 30,10"};
    const Words bar{"-fill", "#33e", "-draw", "rectangle 60,20 110,40"};
    const std::vector<Words> frames{paper, paper + dot, paper + dot + bar,
                                    paper + dot + bar + Words{"-fill", "white", "-colorize", "50"}};
    const std::string order = GENERATE("012", "01230", "0111112", "0122222231111110");
    for (std::size_t i = 0; i < order.size(); ++i)
        run_tool(frames.at(static_cast<std::size_t>(order[i] - '0')) +
                 Words{"png24:" + folder / (std::to_string(i) + ".png")});
    run_tool(frames[2] + Words{folder / "finished.png"});
    const auto expected = player::read_logo({.logo = folder / "finished.png"}, {320, 180});
    run_tool({"ffmpeg", "-loglevel", "error", "-framerate", "10", "-i", folder / "%d.png", folder / "logo.apng",
              "-lossless", "1", "-c:v", "libwebp_anim", folder / "logo.webp", "-vf",
              "split[a][b];[a]palettegen[p];[b][p]paletteuse", folder / "logo.gif"});
    for (const char* name : {"logo.apng", "logo.webp", "logo.gif"}) {
        CAPTURE(order, name);
        CHECK(count_unlike(player::read_logo({.logo = folder / name}, {320, 180})->pixels, expected->pixels) < 20);
    }
}

TEST_CASE("Text in a small viewBox is drawn for a 4K film, or refused if it would be blurred") {
    const auto icon = [](const std::string& size) {
        std::vector<std::string> warnings;
        const std::string text = "<text y='1em' font-family='DejaVu Sans' font-size='" + size + "'>Ab</text>";
        return player::draw_svg("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>" + text + "</svg>", 4096,
                                warnings);
    };
    CHECK(icon("12").size().width > 700);
    check_refused("convert the text to outlines", [&] { return icon("1"); });
}
