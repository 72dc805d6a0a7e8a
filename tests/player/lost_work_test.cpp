#include "import/file_kinds.hpp"
#include "platform/atomic_file.hpp"
#include "platform/user.hpp"
#include "storage/settings_file.hpp"
#include "support/catch.hpp"
#include "support/failures.hpp"

using namespace test;
using namespace player;

TEST_CASE("Saved settings keep each comment beside its key, however often they are saved") {
    const Folder folder;
    write_file(folder / "a.json",
               "\xef\xbb\xbf// Our intro\r\n"
               R"({"$schema": {"for": [1]}, "format": "sandglyph-settings", "version": 1,
      /* Who is
         on */
      "slides": ["http://a /* b", // first
                 {"text": "B", "_why": "second"},],
      "topColor": "red", // brand
      "gravity": 400 // is reset
    } // The end)");
    Settings settings = load_settings(folder / "a.json");
    settings.options.gravity = default_settings(Preset::dune).options.gravity;
    save_settings(folder / "a.json", settings);
    const std::string saved = read_text(folder / "a.json");
    CAPTURE(saved);
    CHECK(saved.starts_with("// Our intro\n{\n  \"$schema\": {\"for\": [1]},\n"));
    for (const char* part : {"on */\n  \"slides\"", "/* b\", // first\n", R"("_why": "second")",
                             "\"#ff0000\" // brand\n", "// is reset", "} // The end"})
        CHECK(mentions(saved, part));
    CHECK(load_settings(folder / "a.json") == settings);

    save_settings(folder / "a.json", settings);
    CHECK(read_text(folder / "a.json") == saved);
    save_settings(folder / "b.json", settings, folder / "a.json");
    CHECK(read_text(folder / "b.json") == saved);
}

TEST_CASE("Slides are read as people write them, and a path may start at home") {
    const Folder folder;
    const auto slides_in = [&](const std::string& typed) {
        write_file(folder / "a.json", R"({"format": "sandglyph-settings", "version": 1, "slides": )" + typed + "}");
        return load_settings(folder / "a.json").slides;
    };
    using Slides = std::vector<Settings::Slide>;
    CHECK(slides_in(R"(["Hi", 2030,],)") == Slides{{"Hi"}, {"2030"}});
    CHECK(slides_in(R"("Hi")") == Slides{{"Hi"}});
    CHECK(slides_in(R"({"logo": "~/a.png"})").at(0).logo == typed_path("~/a.png").string());
    check_refused("slides[1]: null is no slide: write", [&] { return slides_in(R"(["Hi", null])"); });
}

TEST_CASE("A folder of photographs has every ending of a JPEG, and nothing from a bin, a snapshot or a cache") {
    const Folder folder;
    const Words shown{"#1 Holiday/a.JFIF", "@home/b.jpe", "Recycled art/c.HIF", "Snapshots/d.jpg"};
    const Words hidden{"#recycle/a.jpg",
                       "$RECYCLE.BIN/S-1-5/$R1.jpg",
                       "2019/@eaDir/a.jpg/SYNOPHOTO_THUMB_XL.jpg",
                       "@Recycle/a.jpg",
                       "@Recently-Snapshot/x/a.jpg",
                       "#snapshot/x/a.jpg",
                       ".@__thumb/a.jpg",
                       ".Trash-1000/files/a.jpg",
                       "RECYCLER/a.jpg",
                       "trashbox/a.jpg",
                       "Network Recycle Bin/a.jpg",
                       "System Volume Information/a.jpg",
                       "__MACOSX/a.jpg",
                       "lost+found/a.jpg"};
    for (const std::string& name : shown + hidden) {
        std::filesystem::create_directories(std::filesystem::path{folder / name}.parent_path());
        write_file(folder / name, "");
    }
    Words found;
    for (const auto& photo : photos_in(folder / "")) found.push_back(photo.lexically_relative(folder / "").string());
    CHECK(found == shown);
}

TEST_CASE("A slide with nothing to show is named, unless the command line replaces it") {
    const Folder folder;
    const std::string slide = GENERATE(R"({"colour": "red"})", "{}", R"("")", R"({"text": " ", "logo": null})");
    write_file(folder / "a.json", R"({"format": "sandglyph-settings", "version": 1, "slides": ["Hi", )" + slide + "]}");
    const Words timeline{"timeline", "--config", folder / "a.json"};
    check_failure(run_player(timeline), R"(a.json': slides[1] has nothing to show: give it a "text")");
    CHECK(run_player(timeline + Words{"Other"}).status == 0);
}
