#include "app/frames/word_frames.hpp"
#include "base/names.hpp"
#include "cli/commands/commands.hpp"
#include "cli/word_flags.hpp"
#include "platform/console.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace sandglyph::player {

void add_timeline_flags(Arguments& arguments) {
    add_key_flags(arguments, {"clock", "countdown", "until"});
    add_word_flags(arguments);
}

void timeline(const Arguments& arguments) {
    const WordJob job = read_word_flags(arguments);
    check_options_apply(arguments, job.settings);
    const auto film = frames_of(job, {}, report_warning);
    // A stinger hides the cut between two scenes, which is best made in the middle of its hold.
    const auto cut = job.settings.options.mode == Mode::in_out ? film->middle_of(Phase::formed) : std::nullopt;
    const std::int64_t cut_frame = cut ? std::llround(*cut / film->time_of(1)) : -1;
    const Effect& effect = film->effect();
    for (std::int64_t frame = 0; film->has_frame(frame); ++frame) {
        film->seek_frame(frame);
        const GrainCounts counts = effect.counts();
        nlohmann::ordered_json line{{"time", film->time_of(frame).count()},
                                    {"phase", detail::name_of(effect.phase())},
                                    {"slide", effect.slide()},
                                    {"word", counts.word},
                                    {"air", counts.air},
                                    {"pile", counts.pile}};
        if (frame == cut_frame) line["cut"] = true;
        print(line.dump() + "\n");
    }
}

}  // namespace sandglyph::player
