#include "export/png.hpp"
#include "import/backdrop_file.hpp"
#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/films.hpp"
#include "support/player_window.hpp"

#include <csignal>

// Footage looks and sounds as it does in a video player, and an export harms no file.
using namespace test;

namespace {

constexpr Size clip_size{64, 36};
const Words small_render{"render", "HI", "--size", "64x36", "--fps", "25", "--preset", "classic"};

/// Makes a file from a graph of ffmpeg's filters, with options for its encoder.
std::string encoded(const std::string& graph, const Words& options, const std::string& file) {
    printed_by(Words{"ffmpeg", "-y", "-filter_complex", graph} + options + Words{"file:" + file});
    return file;
}

/// A grey picture that is 5 levels lighter on each frame.
std::string counting(const std::string& rate, int frames) {
    return "color=s=64x36:r=" + rate + ",trim=end_frame=" + std::to_string(frames) +
           ",format=gbrp,geq=r=5*N:g=5*N:b=5*N";
}

/// The numbers of the frames of such a clip, as a film of this rate shows them.
std::vector<int> numbers_shown(const std::string& file, double fps, int frames) {
    const auto backdrop = player::open_backdrop(file, clip_size, fps, {}, [](const std::string& line) { FAIL(line); });
    std::vector<int> numbers(static_cast<std::size_t>(frames));
    for (int frame = 0; int& number : numbers)
        number = (backdrop->at(Seconds{frame++ / fps}, clip_size)[{32, 18}].g + 2) / 5;
    return numbers;
}

std::vector<int> repeated(const std::vector<int>& numbers, int times) {
    std::vector<int> all;
    for (int time = 0; time < times; ++time) all.insert(all.end(), numbers.begin(), numbers.end());
    return all;
}

std::vector<int> counted(int from, int to) {
    std::vector<int> numbers;
    for (int number = from; number < to; ++number) numbers.push_back(number);
    return numbers;
}

app::Image first_frame(const std::string& file, Size size = clip_size) {
    return player::open_backdrop(file, size, 25)->at({}, size);
}

int colour_error(Colour a, Colour b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

void write_first_half(const std::string& file) {
    const std::string bytes = read_text(file);
    player::write_file(file, bytes.substr(0, bytes.size() / 2));
}

}  // namespace

TEST_CASE("Footage has its true colours, however they are stored") {
    struct Storage {
        std::string size;
        std::string filters;
        std::string tags;
    };
    const auto hdr = [](const std::string& curve) {
        return "zscale=tin=iec61966-2-1:pin=bt709:t=" + curve + ":p=bt2020:m=bt2020nc:r=tv:npl=203:agamma=0";
    };
    const std::string untagged = "colorspace=unknown:color_primaries=unknown:color_trc=unknown:range=unknown";
    const Storage storage = GENERATE_COPY(
        Storage{"1280x720", "scale=out_color_matrix=bt709", untagged},
        Storage{"640x480", "scale=out_color_matrix=bt601", untagged},
        Storage{"1280x720", "scale=out_color_matrix=bt601", "colorspace=smpte170m"},
        Storage{"64x36", "scale=out_color_matrix=bt709:out_range=pc", "colorspace=bt709:range=pc"},
        Storage{"64x36", "zscale=tin=iec61966-2-1:t=iec61966-2-1:pin=bt709:p=smpte432:m=bt709:r=tv", "range=tv"},
        Storage{"64x36", hdr("arib-std-b67"), "range=tv"}, Storage{"64x36", hdr("smpte2084"), "range=tv"});
    CAPTURE(storage.size, storage.filters);
    const Folder folder;
    const std::string graph = "color=#c83c50:d=0.04:s=" + storage.size +
                              ",format=gbrp,drawbox=w=iw/2:c=white:t=fill,format=gbrp," + storage.filters +
                              ",format=yuv444p10le,setparams=" + storage.tags;
    const app::Image image = first_frame(encoded(graph, {"-c:v", "ffv1"}, folder / "a.mkv"));
    CHECK(colour_error(image[{56, 18}], {200, 60, 80}) <= 4);
    CHECK(image[{8, 18}].g >= 240);
}

TEST_CASE("What is clear in footage is black, whatever colour it hides") {
    const Folder folder;
    const auto [name, options] =
        GENERATE(std::pair{"a.webm", Words{"-c:v", "libvpx-vp9"}},
                 std::pair{"a.webm", Words{"-c:v", "libvpx", "-auto-alt-ref", "0"}},
                 std::pair{"a.mov", Words{"-c:v", "prores_ks"}}, std::pair{"a.mov", Words{"-c:v", "qtrle"}});
    const std::string graph =
        "color=s=64x36:d=0.1,format=gbrap,geq=r=0:g=255:b=0:a='255*gt(X,42)+128*between(X,22,42)'";
    const app::Image image = first_frame(encoded(graph, options, folder / name));
    CHECK(colour_error(image[{8, 18}], {0, 0, 0}) <= 4);
    CHECK(colour_error(image[{32, 18}], {0, 128, 0}) <= 4);
    CHECK(colour_error(image[{56, 18}], {0, 255, 0}) <= 4);
}

TEST_CASE("Interlaced footage shows each field in turn, with no combs") {
    const Folder folder;
    const std::string order = GENERATE("tff", "bff");
    const std::string graph = "color=s=64x64:r=50:d=0.4,geq=lum='16+219*lt(X,8+4*N)':cb=128:cr=128,interlace=" + order;
    const std::string file = encoded(graph + ":0", {"-flags", "+ildct+ilme", "-crf", "4"}, folder / "a.mts");
    const auto backdrop = player::open_backdrop(file, {64, 64}, 50);
    for (int field = 2; field < 10; ++field) {
        const app::Image& image = backdrop->at(Seconds{field / 50.0}, {64, 64});
        for (const int y : {30, 31}) {
            CHECK(image[{6 + 4 * field, y}].g > 200);
            CHECK(image[{10 + 4 * field, y}].g < 50);
        }
    }
}

TEST_CASE("Footage is upright, and a square in it stays square") {
    const Folder folder;
    const std::string graph = "color=s=72x64:d=0.1,drawbox=x=20:y=24:w=32:h=16:c=white:t=fill,setsar=1/2";
    const std::string tall = encoded(graph, {}, folder / "tall.mp4");
    // A phone that is held upright stores its frames on their side, with this matrix in the track's header.
    std::string bytes = read_text(tall);
    bytes.replace(bytes.find("tkhd") + 44, 20, std::string{"\0\0\0\0\0\1\0\0\0\0\0\0\xff\xff\0\0\0\0\0\0", 20});
    player::write_file(folder / "turned.mp4", bytes);
    const app::Image image = first_frame(folder / "turned.mp4");
    const auto is_white = [](Colour pixel) { return pixel.g > 128; };
    CHECK(std::ranges::count_if(image.pixels(), is_white) == 256);
    CHECK((is_white(image[{25, 11}]) && is_white(image[{38, 24}])));
}

TEST_CASE("Footage repeats with no frame doubled or lost") {
    const Folder folder;
    const std::string name = GENERATE("a.mp4", "a.mkv", "a.mts", "a.avi", "a.mpg", "a.mov", "a.png", "a.gif");
    const int frames = GENERATE(4, 22);
    CAPTURE(name, frames);
    const double fps = name == "a.gif" ? 25 : 30;
    std::string graph = counting(name == "a.gif" ? "25" : "30", frames);
    Words options{"-c:v", name == "a.mpg" ? "mpeg2video" : "libx264", "-pix_fmt", "yuv420p", "-b:v", "1M", "-bf", "2"};
    if (name == "a.png") options = {"-f", "apng"};
    if (name == "a.gif") {
        graph += ",split[a][b];[a]palettegen[p];[b][p]paletteuse";
        options.clear();
    }
    // A sound that is longer than the picture must not hold the picture up.
    if (name == "a.mov" || name == "a.mts") graph += ";sine=d=1.5";
    CHECK(numbers_shown(encoded(graph, options, folder / name), fps, 3 * frames) == repeated(counted(0, frames), 3));
}

TEST_CASE("Footage that was trimmed with an edit list repeats only what was kept") {
    const Folder folder;
    const std::string whole = encoded(counting("25", 40), {"-pix_fmt", "yuv420p", "-crf", "4"}, folder / "a.mp4");
    printed_by({"ffmpeg", "-ss", "0.8", "-i", whole, "-c", "copy", folder / "trimmed.mp4"});
    CHECK(numbers_shown(folder / "trimmed.mp4", 25, 60) == repeated(counted(20, 40), 3));
}

TEST_CASE("Each frame of an animation stands for its own time") {
    const Folder folder;
    const std::string file = folder / GENERATE("a.gif", "a.webp");
    printed_by({"convert", "-size", "64x36", "-delay", "30", "xc:#000000", "-delay", "10", "xc:#0a0a0a", "-delay", "40",
                "xc:#141414", "-define", "webp:lossless=true", file});
    // ImageMagick gives a WebP's frames the wrong delays, so they are put right here.
    std::string bytes = read_text(file);
    for (std::size_t at = 0; const int milliseconds : {300, 100, 400}) {
        at = bytes.find("ANMF", at + 1);
        if (at == std::string::npos) break;
        bytes.replace(at + 20, 2, {static_cast<char>(milliseconds % 256), static_cast<char>(milliseconds / 256)});
    }
    player::write_file(file, bytes);
    CHECK(numbers_shown(file, 10, 24) == repeated({0, 0, 0, 2, 4, 4, 4, 4}, 3));
}

TEST_CASE("Footage keeps its speed through many repeats, at any rate") {
    const Folder folder;
    const std::string file = encoded(counting("24", 7), {"-c:v", "ffv1"}, folder / "a.mov");
    const std::vector<int> numbers = numbers_shown(file, 60, 3600);
    int repeats = 0;
    for (std::size_t frame = 1; frame < numbers.size(); ++frame) repeats += numbers[frame] < numbers[frame - 1] ? 1 : 0;
    CHECK(repeats == 60 * 24 / 7);
}

TEST_CASE("A cover is shown only by a file that has no other picture") {
    const Folder folder;
    const std::string graph = "color=red:s=64x36:d=0.04[cover];color=blue:s=64x36:d=0.2[film]";
    const Words options{"-map", "[cover]", "-map", "[film]", "-c:v:0", "png", "-disposition:0", "attached_pic"};
    CHECK(first_frame(encoded(graph, options, folder / "a.mp4"))[{32, 18}].b > 240);
    const Words song{"-c:v", "png", "-disposition:v", "attached_pic"};
    CHECK(first_frame(encoded("color=red:s=64x36:d=0.04;sine=d=1", song, folder / "a.m4a"))[{32, 18}].r > 240);
}

TEST_CASE("A backdrop's own sound stays in step with it through every repeat") {
    const Folder folder;
    const std::string name = GENERATE("a.mp4", "a.mts");
    // The flash is at 0.6 s of the picture's 1 s. Each sound beeps then, but starts or ends at another time.
    const auto [picture_delay, sound] =
        GENERATE(std::pair{"0", "aevalsrc='sin(t*4000)*between(t,0.2,0.3)':d=0.4,asetpts=PTS+0.4/TB"},
                 std::pair{"0.4", "aevalsrc='sin(t*4000)*between(t,1,1.1)':d=2.3"});
    CAPTURE(name, sound);
    const std::string graph = "color=s=64x36:d=1,negate=enable='between(t,0.59,0.7)',setpts=PTS+" +
                              std::string{picture_delay} + "/TB;" + sound;
    const std::string file = encoded(graph, {"-fps_mode", "passthrough", "-c:v", "libx264"}, folder / name);
    printed_by(player_command(small_render +
                              Words{"--duration", "3", "--backdrop", file, "--sound", file, "-o", folder / "out.mov"}));
    const std::vector<float> samples = samples_in(folder / "out.mov");
    const std::vector<int> greys = numbers_shown(file, 25, 75);
    for (const std::size_t second : {0U, 1U, 2U}) {
        const auto start = static_cast<double>(second);
        CHECK((greys[25 * second + 14] == 0 && greys[25 * second + 15] > 40));
        CHECK(peak_between(samples, start, start + 0.57) < 0.1F);
        CHECK(peak_between(samples, start + 0.6, start + 0.63) > 0.4F);
    }
}

TEST_CASE("Footage that is cut off is named, and stops an export that needs what is missing") {
    const Folder folder;
    const std::string file =
        encoded("testsrc2=s=64x36:d=4", {"-movflags", "+faststart", "-g", "10"}, folder / GENERATE("a.mp4", "a.mkv"));
    write_first_half(file);
    const Words command = small_render + Words{"--backdrop", file, "-o", "-", "--duration"};
    check_failure(run_player(command + Words{"4"}), "is cut off after 1.");
    const Outcome brief = run_player(command + Words{"1"});
    CHECK((brief.status == 0 && mentions(brief.errors, "cut off")));

    std::vector<std::string> warnings;
    const auto live = player::open_backdrop(file, clip_size, 25, {}, [&](auto& line) { warnings.push_back(line); });
    for (int frame = 0; frame < 100; ++frame) static_cast<void>(live->at(Seconds{frame / 25.0}, clip_size));
    CHECK(warnings.size() == 1);
}

TEST_CASE("A black logo turns light over dark footage, and stays black over light footage") {
    const Folder folder;
    Pixels logo(64, transparent);
    std::fill_n(logo.begin() + 16, 32, Colour{0, 0, 0});
    player::write_file(folder / "logo.png", player::encode_png({8, 8}, logo));
    const bool is_dark = GENERATE(true, false);
    const std::string file = generated(is_dark ? "color=#101010:d=0.2" : "color=#e0e0e0:d=0.2", folder / "a.mp4");
    const Words job{"render", "--size", "160x90", "--logo", folder / "logo.png", "--backdrop", file, "--at", "0"};
    for (const Words& feed : {Words{}, Words{"--countdown", "5", "--top-colour", "gray", "--bottom-colour", "gray"}}) {
        const Pixels still = pixels_in(printed_by(player_command(job + feed + Words{"-o", "-"})));
        CHECK(std::ranges::count_if(still, [&](Colour pixel) { return is_dark ? pixel.b > 170 : pixel.b < 50; }) > 100);
    }
}

TEST_CASE("A video with no sound is refused as a sound, and the message says why") {
    const Folder folder;
    const std::string file = generated("color=s=64x36:d=0.2", folder / "silent.mp4");
    check_failure(run_player(small_render + Words{"--sound", file, "-o", folder / "a.mp4"}), "it has no sound track");
}

TEST_CASE("An ffmpeg that lacks the best encoder uses another of the format, or names what it lacks") {
    const Folder folder;
    // This is the real ffmpeg, but for three encoders.
    player::write_file(folder / "ffmpeg", R"(#!/bin/sh
        PATH=${PATH#*:}
        case "$*" in
            *libvpx-vp9*|*libopus*|*libwebp*) echo Unknown encoder >&2; exit 1;;
            *-encoders) ffmpeg "$@" | grep -v -e libvpx-vp9 -e libopus -e libwebp;;
            *) exec ffmpeg "$@";;
        esac)");
    std::filesystem::permissions(folder / "ffmpeg", std::filesystem::perms::owner_all);
    const Words command = Words{"env", "PATH=" + folder / "" + ":/usr/bin:/bin"} +
                          player_command(small_render + Words{"--duration", "1", "-o"});
    printed_by(command + Words{folder / "a.webm", "--sound", "auto", "--background", "none"});
    CHECK(printed_by({"ffprobe", "-show_entries", "stream=codec_name", "-of", "csv=p=0", folder / "a.webm"}) ==
          "vp8\nvorbis\n");
    check_failure(Process{command + Words{folder / "a.webp"}}.wait(), "install one that has libwebp_anim");
}

TEST_CASE("A film whose odd number of frames is halved to fit a size keeps its length") {
    const Folder folder;
    const Words command{"render", "HI", "--size", "320x180", "--fps", "25", "--duration", "1", "-o", folder / "a.mov"};
    CHECK(mentions(run_player(command + Words{"--max-size", "20kB"}).errors, "13 frames a second"));
    CHECK(printed_by({"ffprobe", "-show_entries", "stream=duration,nb_frames", "-of", "csv=p=0", folder / "a.mov"}) ==
          "1.000000,13\n");
}

TEST_CASE("render replaces no input, however that is named") {
    const Folder folder;
    Pixels pixels(64, transparent);
    std::fill_n(pixels.begin() + 16, 32, Colour{200, 0, 0});
    const std::string picture = player::encode_png({8, 8}, pixels);
    player::write_file(folder / "a.png", picture);
    player::write_file(folder / "words.png", "HI\n");
    player::write_file(folder / "logo.json", R"({"format": "sandglyph-settings", "version": 3,
                                                 "slides": [{"logo": "a.png"}]})");
    player::write_file(folder / "behind.json",
                       R"({"format": "sandglyph-settings", "version": 3, "backdrop": "a.png"})");
    std::filesystem::create_symlink("a.png", folder / "f7-0127.png");
    const std::string command =
        GENERATE("render --logo - -o a.png < a.png", "cat a.png | render --logo - -o a.png",
                 "render --text-file - -o words.png < words.png", "render --logo - -o f7-%03d7.png < a.png",
                 "render --logo a.png -o f7-%04d.png", "render --backdrop a.png -o f7-0%d.png",
                 "render --config logo.json HI -o a.png", "render --config - HI -o a.png < logo.json",
                 "render --config behind.json --background red -o a.png", "render --logo a.png -o - >> a.png",
                 "render a.png -o a.png");
    CAPTURE(command);
    const std::string script = R"(player=$0; render() { "$player" render --size 64x36 "$@"; }; )" + command;
    const Outcome outcome = Process{Words{"env", "-C", folder / "", "sh", "-c", script} + player_command({})}.wait();
    CHECK(mentions(outcome.errors, "would replace the input"));
    CHECK(read_text(folder / "a.png") == picture);
    CHECK(read_text(folder / "words.png") == "HI\n");
}

TEST_CASE("The next file in a folder clears what a kill left there, and spares an export that is running") {
    const Folder folder;
    Process endless{player_command(small_render + Words{"--duration", "3600", "-o", folder / "%d.png"})};
    REQUIRE(eventually([&] { return folder.files().size() > 3; }));
    ::kill(endless.id(), SIGSTOP);
    const Words pending = folder.files();
    printed_by(player_command(small_render + Words{"-o", folder / "still.png"}));
    CHECK(std::ranges::includes(folder.files(), pending));

    ::kill(endless.id(), SIGKILL);
    endless.wait();
    printed_by(player_command(small_render + Words{"-o", folder / "still.png"}));
    CHECK(folder.files() == Words{"still.png"});
}

TEST_CASE("A hold lasts just its time at any pace") {
    const std::string mode = GENERATE("reveal", "in-out", "dissolve");
    const Words duration = GENERATE(Words{}, Words{"--duration", "3"}, Words{"--duration", "11"});
    const std::size_t fps = GENERATE(60U, 500U);
    CAPTURE(mode, duration, fps);
    const auto frames =
        timeline_of(Words{"--size", "64x36", "--mode", mode, "--hold", "1", "--fps", std::to_string(fps)} + duration);
    const auto held =
        std::ranges::count_if(frames, [](const nlohmann::json& frame) { return frame["phase"] == "formed"; });
    // A dissolve starts on its hold's first tick, so the hold is seen from there.
    const double tolerance = mode == "dissolve" ? 0.04 : 0.004;
    CHECK(std::abs(static_cast<double>(held) / static_cast<double>(fps) - 1) <= tolerance);
}

TEST_CASE("A morph goes from formed straight to reforming") {
    const std::vector phases{Phase::formed, Phase::reforming, Phase::formed, Phase::reforming, Phase::formed};
    Settings settings = default_settings();
    settings.slides = {{"A"}, {"B"}};
    settings.options.transition = ShapeTransition::morph;
    Show show{settings, clip_size};
    std::vector<Phase> reported;
    show.on_phase([&](Phase phase) { reported.push_back(phase); });
    const std::vector<PhaseSpan> spans = show.effect().phases();
    CHECK(spans.size() == 4);
    show.update(Seconds{0});
    while (show.effect().cycles_played() == 0) show.update(Seconds{0.05});
    CHECK(reported == phases);
    for (const PhaseSpan& span : spans) {
        show.seek(span.start + Seconds{0.01});
        CHECK((show.effect().phase() == span.phase && show.effect().slide() == span.slide));
    }
}

TEST_CASE("In the in-out mode a shape is centred, unless it is given a place") {
    const auto middle_row = [](const Words& flags) {
        const Words job{"render", "HI",           "--size", "160x100", "--mode",
                        "in-out", "--background", "none",   "--at",    "formed"};
        const Pixels still = pixels_in(printed_by(player_command(job + flags + Words{"-o", "-"})));
        const auto is_sand = [](Colour pixel) { return pixel.a > 128; };
        const auto first = std::ranges::find_if(still, is_sand) - still.begin();
        const auto last = still.rend() - std::find_if(still.rbegin(), still.rend(), is_sand);
        return (first + last) / 2 / 160;
    };
    CHECK(std::abs(middle_row({}) - 50) <= 2);
    CHECK(std::abs(middle_row({"--position-y", "0.33"}) - 33) <= 2);
}

TEST_CASE("A countdown of years has a still, and one of several slides is refused") {
    const Folder folder;
    printed_by(player_command(small_render + Words{"--until", "2099-01-01", "-o", folder / "a.png"}));
    printed_by(player_command(small_render + Words{"--until", "2099-01-01", "--at", "5", "-o", folder / "a.png"}));
    check_failure(run_player(small_render + Words{"--until", "2099-01-01", "-o", "-"}), "6 hours");
    player::write_file(folder / "a.json", R"({"format": "sandglyph-settings", "version": 3, "slides": ["A", "B"],
                                              "countdown": "2"})");
    check_failure(run_player({"render", "--config", folder / "a.json", "-o", folder / "b.png"}), "remove the others");
}

TEST_CASE("Each tile of a contact sheet has the backdrop") {
    const Folder folder;
    const std::string file = generated("color=blue:s=64x36:d=0.2", folder / "a.mp4");
    const Pixels sheet =
        pixels_in(printed_by(player_command(small_render + Words{"--backdrop", file, "--sheet", "-o", "-"})));
    CHECK(std::ranges::count_if(sheet, [](Colour pixel) { return pixel.b > 240 && pixel.r < 20; }) >
          std::ssize(sheet) / 2);
}
