#include "import/logo_files.hpp"
#include "platform/atomic_file.hpp"
#include "show/ticker.hpp"
#include "support/failures.hpp"
#include "support/shows.hpp"

#include <malloc.h>

using namespace test;
using namespace app;
using namespace player;
using namespace std::chrono_literals;

TEST_CASE("A slide show holds no more memory after 1,000 loops than after 100") {
    const AnimationPtr made = app::slideshow(brisk_texts({"A", "B"}), {64, 36}, {.slides = true, .presets = true});
    Animation& slideshow = *made;
    std::array<std::size_t, 10> peaks{};
    for (std::size_t loop = 0; loop < 1000; ++loop) {
        play_a_loop(slideshow);
        peaks.at(loop / 100) = std::max(peaks.at(loop / 100), ::mallinfo2().uordblks);
    }
    CHECK(peaks.back() < peaks.front() + 50'000);
}

TEST_CASE("A watched file's text stays while the file is being rewritten, or is broken") {
    const Folder folder;
    write_file(folder / "a.txt", "one");
    Words warnings;
    const FeedText feed = feed_text({Settings::Feed::Kind::watch, folder / "a.txt"}, "", {}, file_host(),
                                    [&](const std::string& line) { warnings.push_back(line); });
    Time now{};
    const auto after = [&](const std::string& bytes) {
        write_file(folder / "a.txt", bytes);
        return feed.at(now += 1s);
    };
    CHECK(after("") == "one");

    CHECK(after("two") == "two");
    CHECK(after("\xff") + after("\xff") == "twotwo");
    REQUIRE_FALSE(warnings.empty());
    CHECK(warnings.front().find("a.txt") != std::string::npos);
    CHECK(after("\r\n") + after("\r\n") == "two");
}

TEST_CASE("A show's bad flags are named before a display is needed") {
    const Folder empty;
    const Folder broken;
    write_file(broken / "a.jpg", "no picture");
    const std::vector<std::pair<Words, std::string>> cases{
        {{"saver"}, "no display"},
        {{"saver", "--window-id", "big"}, "--window-id: 'big'"},
        {{"saver", "--clock", "--countdown", "5"}, "cannot be used together"},
        {{"saver", "--clock", "--font", "missing.ttf"}, "missing.ttf"},
        {{"saver", "--countdown", "soon"}, "--countdown: 'soon'"},
        {{"saver", "--clock", "A", "B"}, "one text at most"},
        {{"saver", "--logo", empty / ""}, "holds no photographs"},
        {{"saver", empty / ""}, "holds no photographs"},
        {{"saver", empty / "unmounted"}, "does not exist"},
        {{"saver", broken / ""}, "a.jpg': not a picture"},
        {{"--countdown", "5", "--logo", "missing.svg"}, "missing.svg"},
        {{"render", "--countdown", "7h", "-o", empty / "a.mp4"}, "past the limit of 6 hours"},
        {{"--watch", "missing.txt"}, "'missing.txt': cannot be read"},
        {{"--watch", "/dev/zero"}, "not a plain file"},
        {{"--clock", "--once"}, "needs something that ends"},
    };
    for (const auto& [arguments, cause] : cases) check_failure(run_player(arguments), cause);
    CHECK(empty.files().empty());
}
