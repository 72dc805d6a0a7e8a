#include "app/panels/film_panel.hpp"
#include "app/word/phase_timeline.hpp"
#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/word_flags.hpp"
#include "export/destination.hpp"
#include "import/backdrop_file.hpp"
#include "platform/console.hpp"

#include <variant>

namespace sandglyph::player {
namespace {

/// A time, or the middle of a phase.
using Moment = std::variant<Seconds, Phase>;

Moment parse_moment(const std::string& text) {
    if (const auto phase = detail::to_choice<Phase>(text)) return *phase;
    if (!detail::to_duration(text))
        detail::throw_invalid("--at", text, "is not a time such as 4.5 or 1:30, or one of " + detail::choices<Phase>());
    return detail::parse_duration("--at", text, {0, 1e9});
}

Seconds time_of(Moment moment, app::WordFrames& film) {
    if (const auto* time = std::get_if<Seconds>(&moment)) {
        if (film.has_feed()) detail::check_range(time->count(), {0, film.effect().duration().count()}, "--at");
        return *time;
    }
    if (const auto middle = film.middle_of(std::get<Phase>(moment))) return *middle;
    detail::throw_invalid("--at", detail::name_of(std::get<Phase>(moment)), "is not a phase of this --mode");
}

}  // namespace

std::unique_ptr<app::FrameSource> word_frames(const Arguments& arguments, WordJob job, const Destination& destination) {
    job.settings.film.fps = destination.fps(job.settings.film.fps);
    check_options_apply(arguments, job.settings);
    const auto at = arguments.value("--at");
    const Moment moment = at ? parse_moment(*at) : Phase::formed;
    const bool with_alpha = !job.settings.options.draw_background;

    if (const Options& options = job.settings.options; app::is_transparent(job.settings) &&
                                                       destination.format() == Format::gif &&
                                                       options.fade_in + options.fade_out > Seconds{0})
        report_warning("a transparent GIF cannot fade, so the sand will pop in or out: use .webp, .apng or .webm");
    auto film = frames_of(job, destination.defaults(), report_warning);
    if (const std::string& file = job.settings.film.backdrop; arguments.has("--sheet")) {
        const Size size = job.settings.film.size.value_or(destination.defaults().size);
        const auto backdrop = file.empty() ? nullptr : open_backdrop(file, size, window_backdrop_fps);
        return std::make_unique<app::StillFrame>(film->contact_sheet(report_warning, backdrop.get()),
                                                 with_alpha && !backdrop);
    }
    if (!at && destination.format() != Format::png) return film;
    const app::Image& image = film->image_at(time_of(moment, *film));
    return std::make_unique<app::StillFrame>(image, with_alpha, app::time_in_cycle(film->effect()));
}

}  // namespace sandglyph::player
