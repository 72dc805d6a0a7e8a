#include "cli/progress_bar.hpp"

#include "app/base/progress.hpp"
#include "platform/console.hpp"

#include <utility>

namespace sandglyph::player {

void ProgressBar::show(double done) {
    constexpr std::size_t width = 30;
    const Clock::time_point now = Clock::now();
    if (now < due_) return;
    due_ = now + std::chrono::milliseconds{100};
    std::string bar(static_cast<std::size_t>(done * width), '#');
    bar.resize(width, '-');
    show_status("[" + bar + "] " + app::progress_caption(done, now - start_));
    shown_ = true;
}

void ProgressBar::wipe() {
    if (std::exchange(shown_, false)) show_status("");
}

}  // namespace sandglyph::player
