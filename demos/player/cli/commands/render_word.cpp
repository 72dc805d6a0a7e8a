#include "app/base/values.hpp"
#include "app/frames/word_frames.hpp"
#include "app/image/contact_sheet.hpp"
#include "cli/commands/commands.hpp"
#include "cli/word_flags.hpp"
#include "export/destination.hpp"
#include "platform/console.hpp"
#include "playback/effect_internals.hpp"

#include <variant>

namespace sandglyph::player {
namespace {

/// A time, or the middle of a phase.
using Moment = std::variant<Seconds, Phase>;

Moment parse_moment(const std::string& text) {
    if (const auto phase = detail::named<Phase>(text)) return *phase;
    if (!to_number<double>(text)) refuse("--at", text, "is not a number of seconds or one of " + choices<Phase>());
    return Seconds{parse_number<double>("--at", text, {0, 1e9})};
}

detail::Playhead& playhead_of(Effect& effect) {
    return detail::EffectInternals::playhead(effect);
}

Seconds time_of(Moment moment, Effect& effect) {
    if (const auto* time = std::get_if<Seconds>(&moment)) return *time;
    // A turn at a time, so that a long sequence is not all simulated.
    for (effect.seek({}); effect.cycles_played() == 0;) {
        const auto phases = playhead_of(effect).phases_of_turn();
        const auto span = std::ranges::find(phases, std::get<Phase>(moment), &PhaseSpan::phase);
        if (span != phases.end()) return (span->start + span->end) / 2;
        effect.seek(phases.back().end);
    }
    refuse("--at", detail::name_of(std::get<Phase>(moment)), "is not a phase of this --mode");
}

/// The shares of a phase at which the sheet of one slide shows it. They add up to an even number in every mode.
std::vector<double> fractions_shown(Phase phase, Mode mode) {
    switch (phase) {
        case Phase::releasing: return {0.35, 0.65};
        case Phase::falling: return mode == Mode::loop ? std::vector{0.1} : std::vector{0.1, 0.4};
        case Phase::reforming:
            return mode == Mode::loop ? std::vector{0.34, 0.5, 0.68} : std::vector{0.26, 0.42, 0.56, 0.72};
        case Phase::formed:
        case Phase::piled: break;
    }
    return {0.5};
}

/// A sequence gets a row of four for each slide.
std::vector<double> fractions_shown_of_many(Phase phase) {
    return phase == Phase::falling ? std::vector<double>{} : std::vector{0.5};
}

Image sheet_of(WordFrames& film, const Settings& settings) {
    Effect& effect = film.effect();
    constexpr std::size_t most_slides = 24;
    const std::size_t slides = settings.slides.size();
    if (slides > most_slides) report_warning("the sheet shows the first " + std::to_string(most_slides) + " slides");
    ContactSheet sheet = slides > 1 ? ContactSheet{480, 4} : ContactSheet{};
    for (std::size_t turn = 0; turn < std::min(slides, most_slides); ++turn) {
        const auto phases = playhead_of(effect).phases_of_turn();
        for (const PhaseSpan span : phases) {
            for (const double fraction : slides > 1 ? fractions_shown_of_many(span.phase)
                                                    : fractions_shown(span.phase, settings.options.mode)) {
                effect.seek(span.start + (span.end - span.start) * fraction);
                sheet.add(film.picture());
            }
        }
        effect.seek(phases.back().end);
    }
    return sheet.image();
}

}  // namespace

std::unique_ptr<FrameSource> word_frames(const Arguments& arguments, const Destination& destination) {
    WordJob job = read_word_flags(arguments);
    job.fps = destination.fps(job.fps);
    const auto at = arguments.value("--at");
    const Moment moment = at ? parse_moment(*at) : Phase::formed;
    const bool with_alpha = !job.settings.options.draw_background;

    if (const Options& options = job.settings.options;
        with_alpha && destination.format() == Format::gif && options.fade_in + options.fade_out > Seconds{0})
        report_warning("a transparent GIF cannot fade, so the sand will pop in or out: use .webp, .apng or .webm");
    auto film = std::make_unique<WordFrames>(job, destination.defaults(), report_warning);
    if (arguments.has("--sheet")) return std::make_unique<StillFrame>(sheet_of(*film, job.settings), with_alpha);
    if (!at && destination.format() != Format::png) return film;
    film->effect().seek(time_of(moment, film->effect()));
    return std::make_unique<StillFrame>(film->picture(), with_alpha);
}

}  // namespace sandglyph::player
