#pragma once

#include "app/frames/word_frames.hpp"
#include "app/show/animation.hpp"
#include "page_screen.hpp"

namespace sandglyph::web {

/// The frames and the sound of an export of the page's word.
class Film {
public:
    static constexpr Size default_size{1920, 1080};
    static constexpr double default_fps = 60;

    /// A still shows a countdown as it stands now, and a video plays it from its start. Throws Error if the settings
    /// cannot be played at the film's size.
    Film(Settings settings, const ShowHost& host, Seconds shown, bool is_still)
        : has_sand_{settings.film.has_own_sound()}, quality_{settings.film.quality.value_or(app::default_quality)} {
        const Size size = settings.film.size.value_or(default_size);
        const double fps = settings.film.fps.value_or(default_fps);
        std::erase_if(settings.slides, is_blank);
        if (settings.feed && is_still) {
            app::Image image;
            update_image(image, app::live_feed(settings, size, host, {[=] { return shown; }})->draw());
            frames_ = std::make_unique<app::StillFrame>(std::move(image), !settings.options.draw_background);
        } else {
            frames_ = std::make_unique<app::WordFrames>(settings, size, fps, host);
            shown_frame_ = std::llround(shown.count() * fps);
        }
    }

    [[nodiscard]] std::string info() const {
        const app::FrameSource::VideoInfo info = frames_->info();
        return dump({{"width", info.size.width},
                     {"height", info.size.height},
                     {"fps", info.fps},
                     {"frames", info.frames},
                     {"shownFrame", std::min(shown_frame_, info.frames - 1)},
                     {"transparent", info.transparent},
                     {"hasSound", has_sand_ || !music.empty()},
                     {"quality", quality_}});
    }

    /// The result is valid until the next call into the module.
    [[nodiscard]] val frame(int index) { return view_as_image_data(frames_->info().size, frames_->frame(index)); }

    [[nodiscard]] val sound() {
        const auto samples =
            (has_sand_ ? frames_->soundtrack({}) : Soundtrack{frames_->info().length()}).samples(music);
        return val{emscripten::typed_memory_view(samples.size(), samples.data())}.call<val>("slice");
    }

    std::vector<std::int16_t> music;

private:
    std::unique_ptr<app::FrameSource> frames_;
    std::int64_t shown_frame_ = 0;
    bool has_sand_;
    int quality_;
};

}  // namespace sandglyph::web
