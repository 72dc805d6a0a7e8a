#include "app/frames/word_frames.hpp"
#include "app/show/animation.hpp"
#include "word_page.hpp"

#include <emscripten/bind.h>

namespace sandglyph::web {
namespace {

/// The frames and the sound of an export of the page's word.
class Film {
public:
    /// A still shows a countdown as it stands now, and a video plays it from its start. Throws Error if the settings
    /// cannot be played at the film's size.
    Film(WordPage& page, bool is_still)
        : has_sound_{page.settings().film.sound == Settings::Film::own_sound && !page.settings().feed},
          quality_{page.settings().film.quality.value_or(app::default_quality)} {
        const Settings::Film& film = page.settings().film;
        const Size size = film.size.value_or(WordPage::default_film_size);
        const double fps = film.fps.value_or(WordPage::default_fps);
        Settings settings = page.settings();
        std::erase_if(settings.slides, is_blank);
        const Seconds shown = page.time_in_cycle();
        if (settings.feed && is_still) {
            app::Image image;
            update_image(image, app::live_feed(settings, size, page.export_host(), {[=] { return shown; }})->draw());
            frames_ = std::make_unique<app::StillFrame>(std::move(image), !settings.options.draw_background);
        } else {
            frames_ = std::make_unique<app::WordFrames>(settings, size, fps, page.export_host());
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
                     {"hasSound", has_sound_},
                     {"quality", quality_},
                     {"sampleRate", Soundtrack::sample_rate},
                     {"channels", Soundtrack::channels}});
    }

    /// The result is valid until the next call into the module.
    [[nodiscard]] val frame(int index) { return view_as_image_data(frames_->info().size, frames_->frame(index)); }

    [[nodiscard]] val sound() {
        const std::vector<std::int16_t> samples = frames_->soundtrack({}).samples();
        return val{emscripten::typed_memory_view(samples.size(), samples.data())}.call<val>("slice");
    }

private:
    std::unique_ptr<app::FrameSource> frames_;
    std::int64_t shown_frame_ = 0;
    bool has_sound_;
    int quality_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(film) {
    emscripten::class_<Film>("Film")
        .constructor<WordPage&, bool>()
        .function("info", &Film::info)
        .function("frame", &Film::frame)
        .function("sound", &Film::sound);
}

}  // namespace sandglyph::web
