#include "ui/word/backdrop_view.hpp"

#include "import/backdrop_file.hpp"
#include "platform/console.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace sandglyph::player {

BackdropView::BackdropView(const std::string& file, Size size)
    : file_{file}, size_{size}, source_{file.empty() ? nullptr : open_backdrop(file, size, window_backdrop_fps)} {}

bool BackdropView::update(const std::string& file, Seconds time, app::Notices& notices) {
    wanted_ = Seconds{std::floor(time.count() * window_backdrop_fps) / window_backdrop_fps};
    if (file_ == file) return source_ && source_->moves() && wanted_ != shown_;
    file_ = file;
    source_.reset();
    shown_ = {};
    is_new_ = true;
    // A path is no file for most of the time that it is being typed.
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
        notices.attempt([&] { source_ = open_backdrop(file, size_, window_backdrop_fps); });
    return true;
}

void BackdropView::draw(Size size, sf::RenderTarget& target, const sf::RenderStates& states) {
    if (!source_) return;
    // A video can only be read on from its start, so after a jump it runs fast until it has caught up.
    constexpr Seconds longest_stride{0.3};
    const Seconds before = shown_;
    const bool starts_again = size_ != size || wanted_ < shown_;
    size_ = size;
    shown_ = std::min(wanted_, (starts_again ? Seconds{0} : shown_) + longest_stride);
    try {
        const app::Image& image = source_->at(shown_, size);
        const Rect whole = image.bounds();
        const bool changed = is_new_ || (source_->moves() && shown_ != before);
        is_new_ = false;
        texture_.draw({size, image.pixels(), std::span{&whole, changed ? 1U : 0U}}, target, states);
    } catch (const Error& error) {
        report_warning(error.what());
        source_.reset();
    }
}

void BackdropView::draw_checks(Size size, sf::RenderTarget& target, sf::RenderStates states) {
    const int side = std::max(1, std::max(size.width, size.height) / 64);
    app::Image checks{{std::max(1, size.width / side), std::max(1, size.height / side)}};
    detail::for_each_point(checks.bounds(), [&](Point square) {
        checks[square] = (square.x + square.y) % 2 == 0 ? Colour{58, 58, 62} : Colour{82, 82, 86};
    });
    states.transform.scale({static_cast<float>(size.width) / static_cast<float>(checks.size().width),
                            static_cast<float>(size.height) / static_cast<float>(checks.size().height)});
    const Rect whole = checks.bounds();
    checks_.draw({checks.size(), checks.pixels(), {&whole, 1}}, target, states);
}

}  // namespace sandglyph::player
