#include "app/frames/frame_source.hpp"
#include "app/panels/word_panels.hpp"
#include "app/word/phase_timeline.hpp"
#include "base/names.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::app {
namespace {

using Timeline = Form::Timeline;

constexpr std::array part_names{"in", "hold", "out"};
constexpr auto part_colours = std::to_array<Colour>({{46, 82, 90}, {112, 82, 48}, {104, 56, 54}});
constexpr Colour bright{238, 229, 215};
constexpr Colour quiet{165, 151, 142};
constexpr Colour accent{255, 204, 130};

int frame_at(Seconds time, double fps) {
    return static_cast<int>(std::lround(time.count() * fps));
}

/// Always writes the hundredths, so that a running time does not shift.
std::string in_hundredths(Seconds time) {
    const long hundredths = std::lround(time.count() * 100);
    return std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1) + " s";
}

std::string time_caption(int frames, double fps) {
    return in_hundredths(Seconds{frames / fps}) + " · " + std::to_string(frames) + "f";
}

/// Gives a part of the shot a number of frames. The others are set to the lengths that they have, so that they stay.
/// Throws Error if the length is out of range.
void retime(WordModel& model, const Shot& shot, std::size_t timed, double frames) {
    Options options = model.settings.options;
    const double fps = model.preview.fps();
    for (std::size_t part = 0; part < part_names.size(); ++part) {
        const OptionInfo& option = option_named(part_names.at(part));
        if (part != timed && (!shot.lengths.at(part) || option.number(options))) continue;
        const double seconds = std::round(part == timed ? frames : shot.lengths.at(part)->count() * fps) / fps;
        option.set(
            options, option.name,
            detail::format_number(part == timed ? seconds : std::clamp(seconds, option.range.min, option.range.max)));
    }
    options.duration.reset();
    model.settings.options = options;
    model.apply();
}

/// The frames that a part would have if its handle were let go.
int dragged_length(const WordModel& model, const Shot& shot, const Timeline::Drag& drag) {
    const Shot::Part part = shot.spans.at(*drag.handle).part;
    const double fps = model.preview.fps();
    Range range = option_named(part_names.at(part)).range;
    if (part == Shot::hold) range.min = std::max(1 / fps, model.shown_options().caption_delay.count());
    return std::clamp(frame_at(shot.lengths.at(part).value_or(Seconds{}), fps) + drag.frames,
                      static_cast<int>(frames_within(Seconds{range.min}, fps)), static_cast<int>(range.max * fps));
}

void lay_out_length(Form& form, WordModel& model, const Shot& shot, std::size_t part) {
    const std::string label = caption_from(part_names.at(part));
    form.text(label, Form::Tone::quiet);
    if (!shot.lengths.at(part)) return form.text("none", Form::Tone::quiet);
    const auto typed = form.field(label + " length", in_hundredths(*shot.lengths.at(part)));
    if (!typed) return;
    model.notices.attempt([&] {
        const bool counts_frames = typed->ends_with('f') || typed->ends_with('F');
        retime(model, shot, part,
               counts_frames ? detail::parse_number<int>(label, typed->substr(0, typed->size() - 1))
                             : detail::parse_duration(label, *typed).count() * model.preview.fps());
    });
}

/// Draws a shot. The strip goes on a little past its end, so that the last handle can be dragged outward.
class Strip {
public:
    Strip(const Shot& shot, double fps) : fps_{fps}, first_{frame_at(shot.spans.front().start, fps)} {
        timeline.frames = 1 + frame_at((shot.spans.back().end - shot.spans.front().start) * 1.06, fps);
        for (const auto& [part, start, end] : shot.spans)
            timeline.marks.push_back({along(start), Timeline::ruler, along(end), 1, part_colours.at(part)});
        add_ruler();
    }

    [[nodiscard]] Seconds time_of(int frame) const { return Seconds{(first_ + frame) / fps_}; }
    [[nodiscard]] int frame_of(Seconds time) const { return frame_at(time, fps_) - first_; }

    void add_waveform(std::span<const float> peaks) {
        for (float left = 0; const float peak : peaks) {
            const float right = left + 1 / static_cast<float>(peaks.size());
            timeline.marks.push_back({left, 1 - peak * (1 - Timeline::ruler), right, 1, {238, 229, 215, 56}});
            left = right;
        }
    }

    void add_names_and_handles(const Shot& shot) {
        constexpr float middle = (1 + Timeline::ruler) / 2;
        for (const auto& [part, start, end] : shot.spans) {
            const std::string name = caption_from(part_names.at(part));
            const int frames = frame_at(shot.lengths.at(part).value_or(end - start), fps_);
            for (const std::string& label : {name, name + "  " + std::to_string(frames) + "f"})
                timeline.marks.push_back({along(start), Timeline::ruler + 0.04F, along(end), middle, bright, label});
            timeline.handles.push_back({frame_of(end), name + ", " + time_caption(frames, fps_) + ". Drag to time it"});
            add_line(end, middle - 0.17F, middle + 0.17F, bright);
        }
        for (const Seconds whole : shot.captions) {
            add_line(whole, middle, 1, accent);
            timeline.marks.push_back({along(whole), middle, 1, 1, accent, "Caption"});
        }
    }

    void add_line(Seconds time, float top, float bottom, Colour colour) {
        timeline.marks.push_back({along(time) - 0.0012F, top, along(time) + 0.0012F, bottom, colour});
    }

    Timeline timeline;

private:
    [[nodiscard]] float along(Seconds time) const {
        return static_cast<float>((time.count() * fps_ - first_) / timeline.frames);
    }

    // The rounder a time is, the narrower a strip its tick and its label show in.
    void add_ruler() {
        const auto add = [&](Seconds time, double spacing, float top, float ems, const std::string& text) {
            constexpr float widest_strip = 130;
            const float min_width = ems * static_cast<float>(timeline.frames / spacing);
            const float right = text.empty() ? along(time) : 1;
            const float bottom = text.empty() ? Timeline::ruler : 0.3F;
            if (min_width < widest_strip)
                timeline.marks.push_back({along(time), top, right, bottom, quiet, text, min_width});
        };
        for (int frame = 0; frame < std::min(timeline.frames, 5000); ++frame) {
            const bool is_tenth = (first_ + frame) % 10 == 0;
            add(time_of(frame), is_tenth ? 10 : 1, is_tenth ? 0.29F : 0.33F, 0.3F, {});
        }
        for (auto second = static_cast<int>(std::ceil(time_of(0).count())); along(Seconds{second}) < 1; ++second) {
            constexpr std::array steps{300, 30, 5, 1};
            const double spacing = fps_ * *std::ranges::find_if(steps, [&](int step) { return second % step == 0; });
            const std::string label = std::to_string(second) + " s";
            add(Seconds{second}, spacing, 0.06F, 2.4F, {});
            add(Seconds{second}, spacing, 0, 2.4F, label);
            add(Seconds{second}, fps_, 0, 5.5F, label + " · " + std::to_string(frame_at(Seconds{second}, fps_)) + "f");
        }
    }

    double fps_;
    int first_;
};

/// The frame of an export that shows this moment.
int frame_shown(WordModel& model) {
    Effect& effect = model.preview.effect();
    const int frame = frame_at(time_in_cycle(effect), model.preview.fps());
    // Asking for the length would simulate every slide, unless the film has been played through.
    if (effect.cycles_played() == 0) return frame;
    return std::min(frame, static_cast<int>(frames_within(effect.duration(), model.preview.fps())) - 1);
}

}  // namespace

void step_frames(WordModel& model, int count) {
    if (model.settings.feed) return;
    model.paused = true;
    model.preview.rejoin_film();
    model.preview.effect().seek(Seconds{(frame_shown(model) + count) / model.preview.fps()});
}

void PlayBar::lay_out_buttons(Form& form, WordModel& model) {
    const bool has_frames = !model.settings.feed;
    if (form.button({.label = model.paused ? "Play" : "Pause",
                     .enabled = model.paused || has_frames,
                     .tip = "Space",
                     .name = "Play or pause",
                     .stands_out = model.paused}))
        model.paused = !model.paused;
    if (form.button({.label = "-1f", .enabled = has_frames, .tip = "A frame back: comma"})) step_frames(model, -1);
    if (form.button({.label = "+1f", .enabled = has_frames, .tip = "A frame forward: full stop"}))
        step_frames(model, 1);
    if (form.button({.label = "Listen", .selected = model.sound.is_on, .tip = "The sound: S"})) model.toggle_sound();
    if (form.button({.label = "Guides", .selected = shows_guides, .tip = "The centre and the title-safe area"}))
        shows_guides = !shows_guides;
    if (form.button({.label = "Undo", .enabled = model.can_undo(), .tip = "Ctrl+Z"})) model.undo();
    if (form.button({.label = "Redo", .enabled = model.can_redo(), .tip = "Ctrl+Y"})) model.redo();
}

bool PlayBar::lay_out(Form& form, WordModel& model, const std::vector<float>& last_row) {
    form.row({4, 2.6F, 2.6F, 4, 4, 4, 4, 7, 1, 3.6F, 2, 3.6F, 1.6F, 3.6F});
    lay_out_buttons(form, model);
    if (model.settings.feed) {
        form.row(last_row);
        form.text("Live text has no timeline", Form::Tone::quiet);
        return false;
    }

    Effect& effect = model.preview.effect();
    const double fps = model.preview.fps();
    const Shot shot{effect};
    Shot shown = shot;
    Strip strip{shot, fps};
    strip.add_waveform(model.sound.waveform(strip.time_of(0), strip.time_of(strip.timeline.frames), 300));
    if (retiming_ && retiming_->handle < shot.spans.size()) {
        const auto [part, start, end] = shot.spans[*retiming_->handle];
        const Seconds length{dragged_length(model, shot, *retiming_) / fps};
        strip.add_line(end + length - shot.lengths.at(part).value_or(Seconds{}), 0, 1, accent);
        shown.lengths.at(part) = length;
    }
    strip.add_names_and_handles(shown);
    const int frame = frame_shown(model);
    strip.add_line(Seconds{frame / fps}, 0, 1, {255, 255, 255});
    strip.timeline.position = strip.frame_of(Seconds{frame / fps});
    strip.timeline.spoken = caption_from(detail::name_of(effect.phase())) + ", " + time_caption(frame, fps);

    form.text(time_caption(frame, fps), Form::Tone::plain);
    for (std::size_t part = 0; part < part_names.size(); ++part) lay_out_length(form, model, shown, part);
    form.row(last_row);
    const auto drag = form.timeline(strip.timeline);
    if (!drag) return false;
    retiming_ = drag->handle && !drag->released ? drag : std::nullopt;
    if (!drag->handle && drag->frames != strip.timeline.position) {
        model.preview.prepare_to_scrub();
        const int last = strip.frame_of(shot.spans.back().end) - 1;
        effect.seek(strip.time_of(std::min(drag->frames, last)));
    } else if (drag->handle && drag->released && drag->frames != 0 && drag->handle < shot.spans.size()) {
        retime(model, shot, shot.spans[*drag->handle].part, dragged_length(model, shot, *drag));
    }
    return !drag->released;
}

}  // namespace sandglyph::app
