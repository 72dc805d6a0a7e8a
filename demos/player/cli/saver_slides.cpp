#include "cli/saver_slides.hpp"

#include "app/show/slideshow.hpp"
#include "cli/feed_flags.hpp"
#include "import/logo_files.hpp"
#include "platform/console.hpp"

#include <algorithm>

namespace sandglyph::player {
namespace {

using Slides = std::vector<Settings::Slide>;

Slides with_folders_opened(const Slides& slides) {
    Slides opened;
    for (const Settings::Slide& slide : slides) {
        if (std::error_code ignored; !slide.photo || !std::filesystem::is_directory(slide.logo, ignored)) {
            opened.push_back(slide);
            continue;
        }
        for (const std::filesystem::path& photo : photos_of(slide.logo))
            opened.emplace_back(slide).logo = photo.string();
    }
    return opened;
}

/// Throws Error if a text or a logo cannot be shown. Among photographs, one that can be read is enough.
void try_slides(Settings settings, const Slides& slides) {
    settings.slides = slides;
    std::erase_if(settings.slides, std::mem_fn(&Settings::Slide::photo));
    if (!settings.slides.empty()) {
        const Show trial{app::sand_alone(settings), trial_size, file_host()};
        std::ranges::for_each(trial.warnings(), report_warning);
        return;
    }
    for (const Settings::Slide& photo : slides) {
        try {
            static_cast<void>(read_logo(photo, {64, 64}));
            return;
        } catch (const Error&) {
            if (&photo == &slides.back()) throw;
        }
    }
}

/// Both slides of a transition have the first one's preset, and the show then fades to the second's.
Settings settings_for(Settings settings, Slides ends, Preset shuffled) {
    const float glints = settings.options.glints;
    change_preset(settings, ends.front().preset.value_or(shuffled));
    // A shuffle into sandstone must not turn its glints back on.
    settings.options.glints = glints;
    for (Settings::Slide& slide : ends) slide.preset.reset();
    settings.slides = std::move(ends);
    return settings;
}

}  // namespace

MakeShow slideshow_of(const WordJob& job, app::Shuffle shuffle) {
    const auto slides = std::make_shared<const Slides>(with_folders_opened(job.settings.slides));
    shuffle.slides |= *slides != job.settings.slides;
    try_slides(job.settings, *slides);
    // Every transition has the same layout, whether or not it is to or from a photograph.
    Settings common = app::sand_alone(job.settings);
    common.options = app::options_to_show(job.settings);
    common.slides.clear();
    const auto settings_of = [=](const app::SlideChoice& from, const app::SlideChoice& to) {
        Slides ends{slides->at(from.slide)};
        if (to.slide != from.slide) ends.push_back(slides->at(to.slide));
        return settings_for(common, ends, from.preset);
    };
    return [=, warn = warn_once()](Size size, std::size_t surface) {
        const app::SlidePicker picker{slides->size(), common.preset, shuffle, common.options.seed + surface};
        return std::make_unique<app::Slideshow>(settings_of, picker, size, file_host(), warn);
    };
}

}  // namespace sandglyph::player
