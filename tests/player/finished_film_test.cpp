#include "export/png.hpp"
#include "platform/atomic_file.hpp"
#include "settings/named_values.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/films.hpp"
#include "support/player_window.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

// Backdrops, sound, and files of a size.
using namespace test;

namespace {

constexpr std::size_t sting_pixels = std::size_t{128} * 72;
const Words sting_flags{"HI", "--size", "128x72", "--fps", "10", "--duration", "3", "--hold", "1"};
const Words sting = Words{"render"} + sting_flags;

}  // namespace

TEST_CASE("A film's own sound is silent while it stands, heard while it moves, and never near clipping") {
    const std::string preset = GENERATE("sandstone", "dune", "classic", "dust", "embers", "snow", "pixels");
    const std::string duration = GENERATE("3", "20");
    const Words flags{"HI",  "--size",   "320x180", "--fps",      "20",    "--hold",
                      "1.5", "--preset", preset,    "--duration", duration};
    CAPTURE(flags);
    const Folder folder;
    printed_by(player_command(Words{"render", "-o", folder / "a.wav"} + flags));
    const std::vector<float> samples = samples_in(folder / "a.wav");
    REQUIRE(samples.size() == std::stoul(duration) * 48'000);
    CHECK(peak_between(samples, 0.9, 1.25) < 0.002F);
    CHECK(peak_between(samples, 0, 99) <= 0.7F);
    CHECK(samples.back() == 0);
    for (const nlohmann::json& frame : timeline_of(flags)) {
        const double time = frame["time"];
        if (frame["air"] > frame["word"].get<int>() + frame["pile"].get<int>())
            CHECK(peak_between(samples, time, time + 0.2) > 0.003F);
    }
}

TEST_CASE("Each video holds a sound of just its length") {
    const Folder folder;
    const std::string film = folder / GENERATE("a.mp4", "a.webm", "a.mov");
    const std::string seconds = GENERATE("1", "9");
    const std::string tone = generated("sine=frequency=440:duration=" + seconds, folder / "-concat:a|b.flac");
    printed_by(player_command(sting + Words{"--sound", tone, "-o", film}));
    const std::vector<float> samples = samples_in(film);
    CHECK(std::abs(static_cast<double>(samples.size()) / 48'000 - 3) < 0.03);
    CHECK(peak_between(samples, 0.2, 0.8) > 0.05F);
    CHECK((peak_between(samples, 2, 2.5) > 0.05F) == (seconds == "9"));
    CHECK(peak_between(samples, 2.998, 3) < 0.02F);
    CHECK(folder.files().size() == 2);
}

TEST_CASE("Music is mixed with the sand's sound in each format, at its own level, on its own side and on time") {
    const Folder folder;
    const std::string film = folder / GENERATE("a.wav", "a.mp4", "a.webm", "a.mov");
    const bool is_mono = GENERATE(true, false);
    const std::string beep = "0.25*sin(6000*t)*gte(t\\,2)";
    const std::string music =
        generated("aevalsrc=" + beep + (is_mono ? ":s=22050" : "|0:s=44100") + ":d=9", folder / "m.flac");
    const Words sounds =
        is_mono ? Words{"--sound", "auto", "--sound", music} : Words{"--sound", music, "--sound", "auto"};
    CAPTURE(film, is_mono);
    printed_by(player_command(Words{"render", "HI", "--size", "128x72", "--fps", "10", "--mode", "reveal", "--in", "1",
                                    "--hold", "2", "-o", film} +
                              sounds));
    const std::vector<float> samples = samples_in(film);
    CHECK(peak_between(samples, 0.9, 0.998) < 0.5F);
    CHECK(peak_between(samples, 1, 1.004) > 0.5F);
    CHECK(peak_between(samples, 1.9, 1.999) < 0.05F);
    CHECK(peak_between(samples, 2, 2.001) > 0.15F);
    CHECK(std::abs(peak_between(samples, 2.2, 2.8) - 0.25F) < 0.02F);
    printed_by({"ffmpeg", "-i", film, "-af", "pan=mono|c0=c1", folder / "right.wav"});
    CHECK((peak_between(samples_in(folder / "right.wav"), 2.2, 2.8) > 0.1F) == is_mono);
}

TEST_CASE("A settings file lists both sounds, flags replace them, and two files are refused") {
    const Settings::Film both{.sound = "a,b.mp3", .mixes_own_sound = true};
    Settings settings = default_settings();
    settings.film = both;
    CHECK(nlohmann::json::parse(settings_to_json(settings))["sound"] == nlohmann::json::array({"auto", "a,b.mp3"}));
    CHECK(settings_from_json(settings_to_json(settings)).film == both);
    CHECK(detail::settings_from_values(detail::values_of(settings), {}).film == both);
    for (const std::string sound : {"auto", "c.mp3", "none"}) {
        Settings changed = settings;
        detail::apply_values(changed, std::vector<detail::NamedValue>{{"--sound", sound}}, {});
        CHECK(changed.film == Settings::Film{.sound = sound == "none" ? "" : sound});
    }
    const Folder folder;
    check_failure(run_player(sting + Words{"--sound", "a.mp3", "--sound", "b.mp3", "-o", folder / "a.mp4"}),
                  "is a second file");
}

TEST_CASE("A picture fills the frame behind the sand, cropped and not squeezed") {
    const Folder folder;
    // Only the middle of the picture, which is blue, fits the frame's shape.
    Pixels tall(std::size_t{16} * 60, {255, 0, 0});
    std::fill_n(tall.begin() + std::ssize(tall) / 3, 16 * 20, Colour{0, 0, 255});
    player::write_file(folder / "tall.png", player::encode_png({16, 60}, tall));
    const Pixels film = pixels_in(
        printed_by(player_command(sting + Words{"--backdrop", folder / "tall.png", "--drop-shadow", "0", "-o", "-"})));
    const Pixels alone = pixels_in(printed_by(player_command(sting + Words{"--background", "none", "-o", "-"})));
    REQUIRE(film.size() == 30 * sting_pixels);
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < film.size(); ++i)
        wrong +=
            (alone[i].a == 0 && film[i] != Colour{0, 0, 255}) || (alone[i].a == 255 && film[i] != alone[i]) ? 1U : 0U;
    CHECK(wrong == 0);
    CHECK(std::ranges::count(alone, 255, &Colour::a) > 1000);
}

TEST_CASE("A video plays behind the sand at its own speed, and repeats") {
    const Folder folder;
    const std::string footage =
        generated("color=red:s=64x64:r=25:d=1[a];color=blue:s=64x64:r=25:d=1[b];[a][b]concat", folder / "take:1.mp4");
    const Pixels film = pixels_in(printed_by(player_command(sting + Words{"--backdrop", footage, "-o", "-"})));
    for (const std::size_t frame : {0U, 8U, 11U, 18U, 21U, 28U}) {
        const Colour corner = film.at(frame * sting_pixels);
        CHECK((frame / 10 == 1 ? corner.b : corner.r) > 240);
    }
    printed_by(player_command(sting + Words{"--backdrop", footage, "--at", "1.5", "-o", folder / "still.png"}));
    CHECK(pixels_in(printed_by({"convert", folder / "still.png", "-depth", "8", "rgba:-"})).at(0).b > 240);
}

TEST_CASE("A video of one frame is a backdrop at any rate, and what is clear in it is black") {
    const Folder folder;
    const std::string footage = generated("color=white@0:s=64x64:r=60:d=0.01,format=rgba", folder / "one.apng");
    const Pixels film = pixels_in(printed_by(player_command(sting + Words{"--backdrop", footage, "-o", "-"})));
    REQUIRE(film.size() == 30 * sting_pixels);
    CHECK(film.front() == Colour{});
}

TEST_CASE("A backdrop or a sound that cannot be read gives one line, and leaves no file") {
    const Folder inputs;
    const Folder outputs;
    const std::string real = generated("color=red:s=64x64:d=1[out0];sine=d=1[out1]", inputs / "real.mp4");
    player::write_file(inputs / "junk.mp4", "not a film");
    player::write_file(inputs / "list.mp4", "ffconcat version 1.0\nfile real.mp4\n");
    const std::string flag = GENERATE("--backdrop", "--sound");
    const std::string other_kind =
        flag == "--sound" ? generated("color=d=1", inputs / "mute.mp4") : generated("sine=d=1", inputs / "blind.mp4");
    for (const std::string& file :
         {inputs / "missing.mp4", inputs / "junk.mp4", inputs / "list.mp4", inputs / "", other_kind})
        check_failure(run_player(sting + Words{flag, file, "-o", outputs / "a.mp4"}), "'" + file + "' cannot be read");
    check_failure(run_player(sting + Words{flag, real, "-o", real}), "would replace the input");
    check_failure(run_player(sting + Words{flag, real, "--sheet", "-o", real}), "would replace the input");
    CHECK(outputs.files().empty());
}

TEST_CASE("A film is made to fit a size, and says what it gave up") {
    const Folder folder;
    const std::string file = folder / GENERATE("a.gif", "a.apng", "a.webp", "a.mp4", "a.webm", "a.mov");
    printed_by(player_command(sting + Words{"-o", file}));
    const auto defaults = std::filesystem::file_size(file);
    CHECK(run_player(sting + Words{"--max-size", "1GB", "-o", file}).errors.empty());

    const Outcome outcome = run_player(sting + Words{"--max-size", std::to_string(defaults / 2), "-o", file});
    CHECK(mentions(outcome.errors, " in place of "));
    const auto fitted = std::filesystem::file_size(file);
    CHECK(fitted <= defaults / 2);
    CHECK(fitted > defaults / 4);
    check_failure(run_player(sting + Words{"--fps", "50", "--duration", "9", "--max-size", "1kB", "-o", file}),
                  "cannot be made to fit 1 kB");
    CHECK(std::filesystem::file_size(file) == fitted);
    CHECK(folder.files().size() == 1);
}

TEST_CASE("A settings file holds the film's backdrop, sound, quality and size, with paths from its folder") {
    const Folder folder;
    generated("color=blue:s=64x64:d=1", folder / "footage.mp4");
    player::write_file(folder / "a.json", R"({"format": "sandglyph-settings", "version": 2, "backdrop": "footage.mp4",
                                              "sound": "Auto", "maxSize": "1.5 MiB", "quality": 20})");
    const Words from_file = sting + Words{"--config", folder / "a.json", "-o"};
    printed_by(player_command(from_file + Words{folder / "low.mp4"}));
    printed_by(player_command(from_file + Words{folder / "high.mp4", "--quality", "100"}));
    CHECK(std::filesystem::file_size(folder / "low.mp4") < std::filesystem::file_size(folder / "high.mp4"));
    CHECK(peak_between(samples_in(folder / "low.mp4"), 1, 3) > 0.02F);
    CHECK(mentions(run_player(from_file + Words{folder / "a.gif"}).errors, "the sound is left out"));
    CHECK(run_player(from_file + Words{folder / "still.png"}).errors.empty());
    check_failure(run_player(sting + Words{"--max-size", "5", "-o", folder / "b.gif"}), "give a unit");
}

TEST_CASE("A stinger covers the whole frame at the moment that the timeline marks") {
    const Folder folder;
    constexpr Colour plum{91, 42, 134};
    player::write_file(folder / "card.png", player::encode_png({50, 40}, Pixels(2000, plum)));
    const Words flags{"--logo",
                      folder / "card.png",
                      "--logo-background",
                      "keep",
                      "--logo-width",
                      "1",
                      "--logo-height",
                      "2",
                      "--mode",
                      "in-out",
                      "--duration",
                      "2",
                      "--hold",
                      "0.3",
                      "--finish",
                      "clean",
                      "--background",
                      "none",
                      "--size",
                      "128x72",
                      "--fps",
                      "10"};
    const std::vector<nlohmann::json> frames = timeline_of(flags);
    const auto is_cut = [](const nlohmann::json& frame) { return frame.contains("cut"); };
    REQUIRE(std::ranges::count_if(frames, is_cut) == 1);
    const auto cut = static_cast<std::size_t>(std::ranges::find_if(frames, is_cut) - frames.begin());
    const Pixels film = pixels_in(printed_by(player_command(Words{"render", "-o", "-"} + flags)));
    const auto count_in = [&](std::size_t frame, Colour colour) {
        return static_cast<std::size_t>(
            std::ranges::count(std::span{film}.subspan(frame * sting_pixels, sting_pixels), colour));
    };
    CHECK(count_in(cut, plum) == sting_pixels);
    CHECK(count_in(0, transparent) + count_in(frames.size() - 1, transparent) == 2 * sting_pixels);
}

TEST_CASE("A countdown is written as a film, at the size and rate of the settings unless flags give others") {
    const Folder folder;
    player::write_file(folder / "a.json", R"({"format": "sandglyph-settings", "version": 2, "size": "128x72", "fps": 5,
                                              "heading": "Starting soon"})");
    const Words countdown =
        player_command({"render", "--config", folder / "a.json", "--countdown", "4", "GO", "-o", "-"});
    const std::string frames = printed_by(countdown);
    CHECK(frames.size() == 4 * sting_pixels * 5 * 7);
    CHECK(printed_by(countdown + Words{"--fps", "2", "--duration", "3"}).size() == 4 * sting_pixels * 2 * 3);
    CHECK(printed_by(countdown + Words{"--at", "2"}) == frames.substr(4 * sting_pixels * 10, 4 * sting_pixels));
    CHECK(printed_by(countdown + Words{"--heading", ""}) != frames);
}
