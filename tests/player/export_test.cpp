#include "export/export_task.hpp"
#include "export/word_job.hpp"
#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/player_window.hpp"

#include <sandglyph/scene_json.hpp>

#include <csignal>
#include <sstream>

using namespace test;

namespace {

constexpr Size size{128, 72};
constexpr std::size_t frame_pixels = std::size_t{128} * 72;
constexpr std::size_t frame_count = 20;
constexpr Colour teal{20, 200, 170};
const Words film{"render", "HI", "--size", "128x72", "--fps", "10", "--duration", "2", "--preset", "classic"};

std::string output_of(const Words& command) {
    const Outcome outcome = Process{command}.wait();
    CAPTURE(command, outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.output;
}

/// Decodes every frame, one after the other, as another program reads them.
Pixels decoded(const std::string& file) {
    if (!file.ends_with(".webp")) {
        // ffmpeg's own VP9 decoder drops the alpha.
        const Words decoder = file.ends_with(".webm") ? Words{"-c:v", "libvpx-vp9"} : Words{};
        return pixels_in(output_of(Words{"ffmpeg"} + decoder +
                                   Words{"-i", "file:" + file, "-vsync", "0", "-sws_flags",
                                         "accurate_rnd+full_chroma_int", "-pix_fmt", "rgba", "-f", "rawvideo", "-"}));
    }
    // WebP keeps a run of equal frames as one that lasts longer.
    const Pixels kept = pixels_in(output_of({"convert", file, "-coalesce", "-depth", "8", "rgba:-"}));
    std::istringstream delays{output_of({"identify", "-format", "%T ", file})};
    Pixels all;
    for (std::size_t start = 0, hundredths = 0; delays >> hundredths; start += frame_pixels) {
        const auto frame = std::span{kept}.subspan(start, frame_pixels);
        for (std::size_t i = 0; i < hundredths / 10; ++i) all.insert(all.end(), frame.begin(), frame.end());
    }
    return all;
}

struct Comparison {
    Pixels exact;
    Pixels read;
};

Comparison export_and_read(const Words& job, const std::string& name) {
    const Folder folder;
    output_of(player_command(job + Words{"-o", folder / name}));
    Comparison films{pixels_in(output_of(player_command(job + Words{"-o", "-"}))), decoded(folder / name)};
    CHECK(folder.files().size() == (name.ends_with(".png") ? frame_count : 1));
    REQUIRE(films.exact.size() == frame_count * frame_pixels);
    REQUIRE(films.read.size() == films.exact.size());
    return films;
}

/// The mean of `value(read pixel)` over the pixels for which `counts(exact pixel)`.
template <typename Counts, typename Value>
double mean_where(const Comparison& films, Counts&& counts, Value&& value) {
    double sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < films.exact.size(); ++i) {
        if (!counts(films.exact[i])) continue;
        sum += std::invoke(value, films.read[i]);
        ++count;
    }
    REQUIRE(count > 100);
    return sum / count;
}

/// A folder with an `ffmpeg` that is this script, and the command that makes the player find it.
Words with_ffmpeg(const Folder& folder, const std::string& script) {
    player::write_file(folder / "ffmpeg", "#!/bin/sh\n" + script);
    std::filesystem::permissions(folder / "ffmpeg", std::filesystem::perms::owner_all);
    return {"env", "PATH=" + folder / "" + ":/usr/bin:/bin"};
}

}  // namespace

TEST_CASE("Every format has the film's frames and colours") {
    const std::string name = GENERATE("a.gif", "a.apng", "a.webp", "-take:1%.MP4", "a.webm", "a.mov", "new/%03d.png");
    CAPTURE(name);
    constexpr Colour wine{180, 30, 60};
    const Comparison films = export_and_read(film + Words{"--colour", "#14c8aa", "--background", "#b41e3c"}, name);
    const auto is_ground = [&](Colour pixel) { return pixel == wine; };
    // In BT.601 read as BT.709, red would be 13 levels off.
    CHECK(std::abs(mean_where(films, is_ground, &Colour::r) - wine.r) < 3);
    CHECK(std::abs(mean_where(films, is_ground, &Colour::g) - wine.g) < 3);
    CHECK(std::abs(mean_where(films, is_ground, &Colour::b) - wine.b) < 3);
    CHECK(mean_where(
              films, [](Colour pixel) { return pixel == teal; }, &Colour::g) > 140);
    CHECK(std::ranges::min(films.read, {}, &Colour::a).a == 255);
    if (name.ends_with("png")) CHECK(count_differences(films.read, films.exact) == 0);
}

TEST_CASE("Under a moving camera, a WebP has every frame whole, so that no patch goes stale") {
    const Folder folder;
    output_of(player_command({"render", "HI", "--size", "128x72", "--fps", "10", "--duration", "2", "--preset",
                              "desert", "-o", folder / "a.webp"}));
    std::string expected;
    for (std::size_t frame = 0; frame < frame_count; ++frame) expected += "128x72 ";
    CHECK(output_of({"identify", "-format", "%wx%h ", folder / "a.webp"}) == expected);
}

TEST_CASE("Transparent formats keep their alpha, have no dark fringe, and can begin and end empty") {
    const std::string name = GENERATE("a.gif", "a.apng", "a.webp", "a.webm", "a.mov", "%d.png");
    CAPTURE(name);
    const Comparison films = export_and_read(film + Words{"--colour", "white", "--background", "transparent", "--mode",
                                                          "reveal", "--empty-ends", "--smooth-edges", "on"},
                                             name);
    CHECK(mean_where(
              films, [](Colour pixel) { return pixel.a == 0; }, &Colour::a) < 1);
    CHECK(mean_where(
              films, [](Colour pixel) { return pixel.a == 255; }, &Colour::a) > 250);
    // VP9 at this quality leaves a few pixels of any sharp edge a little off.
    const auto darkening = [](Colour pixel) { return (255 - std::min({pixel.r, pixel.g, pixel.b})) * pixel.a / 255; };
    CHECK(darkening(std::ranges::max(films.read, {}, darkening)) < (name.ends_with(".webm") ? 20 : 8));
    for (const auto end : {std::span{films.read}.first(frame_pixels), std::span{films.read}.last(frame_pixels)})
        CHECK(std::ranges::max(end, {}, &Colour::a).a < 16);
}

TEST_CASE("A scene becomes a film too, and an MP4 of it gets even sides") {
    const Folder folder;
    const std::string plain_game = PROJECT_FOLDER "/demos/scenes/plain.json";
    const Words scene{"render", "--scene", plain_game, "--grain", "1", "--fps", "10", "--duration", "2"};
    output_of(player_command(scene + Words{"-o", folder / "a.gif"}));
    const Pixels exact = pixels_in(output_of(player_command(scene + Words{"-o", "-"})));
    const int astray = count_differences(decoded(folder / "a.gif"), exact, 40);
    CHECK((astray >= 0 && astray < 200));

    player::write_file(folder / "odd.json", scene_to_json(Scene{{33, 21}}));
    output_of(player_command(
        {"render", "--scene", folder / "odd.json", "--grain", "3", "--steps", "30", "-o", folder / "a.mp4"}));
    CHECK(output_of({"ffprobe", "-show_entries", "stream=width,height,pix_fmt,nb_frames", "-of", "csv=p=0",
                     folder / "a.mp4"}) == "100,64,yuv420p,30\n");
}

TEST_CASE("Any size and rate is kept, but for a GIF that viewers would slow down") {
    const Folder folder;
    const auto info = [&](const std::string& name) {
        const Outcome outcome =
            run_player({"render", "--size", "91x161", "--fps", "62.5", "--duration", "2", "-o", folder / name});
        CHECK(mentions(outcome.errors, "warning") == !name.ends_with(".mov"));
        return output_of(
            {"ffprobe", "-show_entries", "stream=width,height,duration,nb_frames", "-of", "csv=p=0", folder / name});
    };
    CHECK(info("a.mov") == "91,161,2.000000,125\n");
    CHECK(info("a.mp4") == "91,161,2.000000,125\n");
    CHECK(info("a.gif") == "91,161,2.000000,100\n");
}

TEST_CASE("A failed export says why, and leaves the old file and nothing else") {
    const Folder folder;
    const Folder programs;
    const std::string name = GENERATE("a.gif", "a.mp4");
    player::write_file(folder / name, "old");
    const auto attempt = [&](const Words& setting) {
        return Process{setting + player_command(film + Words{"-o", folder / name})}.wait();
    };
    check_failure(attempt({"env", "PATH=" + programs / ""}), "ffmpeg is not installed");
    check_failure(attempt(with_ffmpeg(programs, "echo Unknown encoder >&2; echo more >&2; exit 1")),
                  "ffmpeg failed: Unknown encoder");
    check_failure(attempt(with_ffmpeg(programs, "kill -KILL $$")), "ffmpeg failed: Killed");
    check_failure(attempt(with_ffmpeg(programs, "exit 0")), "stopped before the last frame");
    check_failure(attempt(with_ffmpeg(programs, "cat >/dev/null")), "ffmpeg wrote nothing");
    check_failure(attempt({"prlimit", "--fsize=2048"}), "File too large");

    // This ffmpeg never reads, so the player is stuck in a write when it is told to stop.
    Process stuck{with_ffmpeg(programs, "sleep 600") + player_command(film + Words{"-o", folder / name})};
    REQUIRE(eventually([&] { return folder.files().size() > 1; }));
    ::kill(stuck.id(), SIGINT);
    check_failure(stuck.wait(), "interrupted");

    CHECK(read_text(folder / name) == "old");
    CHECK(folder.files() == Words{name});
}

TEST_CASE("Numbered PNGs need no ffmpeg, and appear all together or not at all") {
    const Folder folder;
    const Words job = player_command(film + Words{"-o", folder / "frames/new/%s-%02d.png"});
    check_failure(Process{Words{"prlimit", "--fsize=400"} + job}.wait(), "File too large");
    CHECK_FALSE(std::filesystem::exists(folder / "frames"));
    output_of(Words{"env", "PATH="} + job);
    CHECK(read_png(folder / "frames/new/%s-19.png").bounds() == rect_of(size));
    CHECK(mentions(Process{job + Words{"--fps", "5"}}.wait().errors, "%s-10.png' on are left from a longer film"));
}

TEST_CASE("MP4 names the formats that have transparency") {
    const Folder folder;
    check_failure(run_player(film + Words{"--background", "transparent", "-o", folder / "a.mp4"}), "use .webm, .mov");
    CHECK(folder.files().empty());
}

TEST_CASE("With reduced motion, no grain leaves the word's place") {
    const Words job =
        film +
        Words{"--reduced-motion", "--background", "transparent", "--preset", GENERATE("dune", "embers"), "-o", "-"};
    const Pixels frames = pixels_in(output_of(player_command(job)));
    int astray = 0;
    int fading = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        astray += frames[i].a > 0 && frames[i % frame_pixels].a == 0 ? 1 : 0;
        fading += frames[i].a < frames[i % frame_pixels].a ? 1 : 0;
    }
    CHECK(astray == 0);
    CHECK(fading > 1000);
}

TEST_CASE("A video has NTSC's exact rate and sRGB's curve, and a picture for the web no frame of 10 ms") {
    const Folder folder;
    const auto probe = [&](const std::string& name, const std::string& fps, const std::string& entries) {
        output_of(player_command(film + Words{"--duration", "0.5", "--fps", fps, "-o", folder / name}));
        return output_of({"ffprobe", "-show_entries", "stream=" + entries, "-of", "csv=p=0", folder / name});
    };
    CHECK(probe("a.mp4", "29.97", "color_transfer,r_frame_rate") == "iec61966-2-1,30000/1001\n");
    CHECK(probe("a.mov", "23.976", "color_transfer,r_frame_rate") == "iec61966-2-1,24000/1001\n");
    CHECK(probe("a.webm", "30000/1001", "color_transfer,r_frame_rate") == "iec61966-2-1,30000/1001\n");
    CHECK(probe("a.mp4", "119.88", "r_frame_rate") == "120000/1001\n");
    probe("a.apng", "120", "width");
    CHECK(decoded(folder / "a.apng").size() == 45 * frame_pixels);
}

TEST_CASE("Without its alpha a transparent video is the word on black, and ProRes has a version with alpha") {
    const Words job = film + Words{"--colour", "white", "--background", "none", "--grain", "2"};
    for (const char* name : {"a.webm", "a.mov"}) {
        CHECK(mean_where(
                  export_and_read(job, name), [](Colour pixel) { return pixel.a == 0; }, &Colour::g) < 6);
    }
    const Folder folder;
    output_of(player_command(job + Words{"-o", folder / "a.mov"}));
    const std::string movie = read_text(folder / "a.mov");
    std::string versions;
    for (std::size_t at = 0; (at = movie.find("icpf", at + 1)) != std::string::npos;) versions += movie.at(at + 7);
    CHECK(versions == std::string(frame_count, '\1'));
}

TEST_CASE("An export on its own thread tells how far it is, and one that is dropped leaves no file", "[threads]") {
    const Folder folder;
    const auto film_lasting = [](Seconds duration) {
        return
            [duration](const player::Destination& /*destination*/, const Warn& warn, const app::PollCallback& on_poll) {
                player::WordJob job{.settings = {.slides = {{"HI"}}}};
                job.settings.options.duration = duration;
                job.settings.options.threads = 2;
                job.settings.options.draw_background = true;
                return player::frames_of(job, {size, 10}, warn, on_poll);
            };
    };
    player::ExportTask brief{folder / "brief.mp4", {}, film_lasting(Seconds{3})};
    std::optional<player::ExportTask::Outcome> outcome;
    REQUIRE(eventually([&] {
        outcome = brief.poll();
        return outcome.has_value();
    }));
    INFO(outcome->message);
    CHECK(outcome->clean);
    CHECK(brief.done() > 0.9);
    {
        const player::ExportTask endless{folder / "endless.mp4", {}, film_lasting(Seconds{3600})};
        REQUIRE(eventually([&] { return endless.done() > 0; }));
    }
    CHECK(folder.files() == Words{"brief.mp4"});
}
