#include "cli/values.hpp"
#include "cli/word_flags.hpp"
#include "commands/commands.hpp"
#include "output/contact_sheet.hpp"
#include "output/destination.hpp"
#include "word/film.hpp"

#include <variant>

namespace player {
namespace {

using sandglyph::Phase;
using sandglyph::Seconds;

/// A time, or the middle of a phase.
using Moment = std::variant<Seconds, Phase>;

Moment parse_moment(const std::string& text) {
    if (const auto phase = sandglyph::detail::named<Phase>(text)) return *phase;
    if (!to_number<double>(text)) refuse("--at", text, "is not a number of seconds or one of " + choices<Phase>());
    return Seconds{parse_number<double>("--at", text, {0, 1e9})};
}

Seconds time_of(Moment moment, const sandglyph::Effect& effect) {
    if (const auto* time = std::get_if<Seconds>(&moment)) return *time;
    for (const sandglyph::PhaseSpan span : effect.phases()) {
        if (span.phase == std::get<Phase>(moment)) return (span.start + span.end) / 2;
    }
    refuse("--at", sandglyph::detail::name_of(std::get<Phase>(moment)), "is not a phase of this --mode");
}

}  // namespace

void add_render_flags(Arguments& arguments) {
    arguments.add_value("-o,--output", "OUT", "A .png file, or - for raw RGBA frames on standard output");
    arguments.add_value("--at", "SECONDS|PHASE", "One frame: at a time, or in the middle of " + choices<Phase>());
    arguments.add_switch("--sheet", "A contact sheet of the cycle");
    add_word_flags(arguments);
}

void render(const Arguments& arguments) {
    const WordJob job = read_word_flags(arguments);
    const auto at = arguments.value("--at");
    const bool sheet = arguments.has("--sheet");
    if (at && sheet) throw sandglyph::Error{"--at and --sheet cannot be used together"};
    const Moment moment = at ? parse_moment(*at) : Phase::formed;
    const auto output = arguments.value("--output");
    if (!output) throw sandglyph::Error{"render needs -o OUT: a .png file, or - for raw frames"};
    Destination destination{*output};

    Film film{job};
    sandglyph::Effect& effect = film.effect();
    if (sheet) return destination.write(contact_sheet(effect));
    if (!at && destination.takes_many_frames()) return film.for_each_frame([&] { destination.write(effect.draw()); });
    effect.seek(time_of(moment, effect));
    destination.write(effect.draw());
}

}  // namespace player
