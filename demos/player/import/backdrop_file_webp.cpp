#include "import/backdrop_file.hpp"

#include "base/limits.hpp"
#include "import/vips.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace sandglyph::player {
namespace {

/// libvips gives an animation as one tall picture, which it decodes from the top down.
class WebpBackdrop final : public app::BackdropSource {
public:
    explicit WebpBackdrop(const std::string& file) : file_{file}, bytes_{read_file(file, detail::max_logo_mebibytes)} {
        rewind();
        for (const int delay : vips_.delays_of(frames_.get()))
            ends_.push_back((ends_.empty() ? 0 : ends_.back()) + delay);
        if (ends_.empty()) ends_.push_back(1);
        frame_size_ = {frames_->Xsize, frames_->Ysize / static_cast<int>(ends_.size())};
        detail::check_logo_size(frame_size_);
    }

    [[nodiscard]] const app::Image& at(Seconds time, Size size) override {
        const std::int64_t milliseconds = std::llround(time.count() * 1000) % ends_.back();
        const auto wanted = static_cast<int>(std::ranges::upper_bound(ends_, milliseconds) - ends_.begin());
        if (wanted != index_) with_file_in_errors(file_, [&] { decode(wanted); });
        return frame_->at(time, size);
    }

    [[nodiscard]] bool moves() const override { return true; }

private:
    void rewind() {
        frames_ = vips_.run("webpload_buffer", vips_.view_of(bytes_).get(), "n", -1, "access", VIPS_ACCESS_SEQUENTIAL);
    }

    void decode(int index) {
        if (index < index_) rewind();
        const auto [width, height] = frame_size_;
        const app::Image image =
            vips_.decoded(vips_.run("crop", frames_.get(), 0, index * height, width, height).get());
        const std::vector<Colour> pixels{image.pixels().begin(), image.pixels().end()};
        frame_.emplace(std::make_shared<Logo>(Logo{.size = frame_size_, .pixels = pixels}));
        index_ = index;
    }

    const Vips& vips_ = Vips::library();
    std::string file_;
    std::string bytes_;
    VipsPicture frames_{nullptr, nullptr};
    Size frame_size_;
    std::vector<std::int64_t> ends_;  ///< when each frame is over, in milliseconds
    std::optional<app::StillBackdrop> frame_;
    int index_ = -1;
};

}  // namespace

std::unique_ptr<app::BackdropSource> open_animated_webp(const std::string& file) {
    return with_file_in_errors(file, [&] { return std::make_unique<WebpBackdrop>(file); });
}

}  // namespace sandglyph::player
