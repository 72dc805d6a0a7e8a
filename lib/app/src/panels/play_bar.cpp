#include "app/panels/word_panels.hpp"
#include "app/word/phase_timeline.hpp"
#include "base/names.hpp"

#include <cmath>

namespace sandglyph::app {
namespace {

constexpr auto phase_colours =
    std::to_array<Colour>({{112, 82, 48}, {104, 60, 46}, {76, 52, 62}, {56, 52, 66}, {54, 78, 84}});

/// Always writes the tenths, so that a running time does not shift.
std::string in_tenths(Seconds time) {
    const long tenths = std::lround(time.count() * 10);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::string phase_caption(Phase phase, Seconds time) {
    return caption_from(detail::name_of(phase)) + ", " + in_tenths(time) + " s";
}

Form::Timeline describe(const PhaseTimeline& timeline, const Effect& effect) {
    const Seconds time = std::clamp(effect.time() - timeline.start(), Seconds{0}, timeline.length());
    Form::Timeline bar{.spans = {},
                       .position = timeline.fraction_of(effect.time()),
                       .time = in_tenths(time) + " / " + in_tenths(timeline.length()) + " s",
                       .caption = phase_caption(effect.phase(), time)};
    for (const auto& [phase, start, end, slide] : timeline.phases()) {
        bar.spans.push_back({std::string{detail::name_of(phase)}, phase_colours.at(static_cast<std::size_t>(phase)),
                             timeline.fraction_of(end), phase_caption(phase, end - start) + ". Drag to time it"});
    }
    return bar;
}

}  // namespace

bool PlayBar::lay_out(Form& form, WordModel& model) {
    const bool has_feed = model.settings.feed.has_value();
    const bool paused = model.paused;
    if (form.button({.label = paused ? "Play" : "Pause",
                     .enabled = paused || !has_feed,
                     .tip = "Space",
                     .name = "Play or pause",
                     .stands_out = paused}))
        model.paused = !paused;
    if (has_feed) form.text("Live text has no timeline", Form::Tone::quiet);
    const bool is_held = !has_feed && lay_out_timeline(form, model);
    if (form.button({.label = "Undo", .enabled = model.can_undo(), .tip = "Ctrl+Z"})) model.undo();
    if (form.button({.label = "Redo", .enabled = model.can_redo(), .tip = "Ctrl+Y"})) model.redo();
    return is_held;
}

bool PlayBar::lay_out_timeline(Form& form, WordModel& model) {
    Effect& effect = model.preview.effect();
    const auto timeline = PhaseTimeline::to_scrub(effect);
    const std::vector<PhaseSpan>& phases = timeline.phases();
    Form::Timeline bar = describe(timeline, effect);
    if (retiming_ && retiming_->phase < phases.size()) {
        bar.caption = phase_caption(phases[retiming_->phase].phase, retiming_->length);
        bar.spans[retiming_->phase].tip = bar.caption;
    }

    const auto drag = form.timeline(bar);
    if (!drag) return false;
    if (drag->span) {
        const PhaseSpan span = phases.at(*drag->span);
        const Seconds exact = timeline.start() + timeline.length() * static_cast<double>(drag->fraction) - span.start;
        const Seconds length{std::max(1.0, std::round(exact.count() * 10)) / 10};
        retiming_ = {*drag->span, length};
        if (!drag->released) return true;
        retiming_.reset();
        // A click changes nothing, although the length would be rounded.
        if (std::abs(drag->fraction - bar.spans[*drag->span].end) < 0.0005F) return false;
        retime(model.settings, timeline, *drag->span, length);
        model.apply();
    } else if (drag->fraction != bar.position) {
        model.preview.prepare_to_scrub();
        effect.seek(PhaseTimeline::to_scrub(effect).time_at(drag->fraction));
    }
    return !drag->released;
}

}  // namespace sandglyph::app
