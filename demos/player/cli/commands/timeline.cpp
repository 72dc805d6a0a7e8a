#include "app/base/names.hpp"
#include "app/frames/word_frames.hpp"
#include "cli/commands/commands.hpp"
#include "cli/word_flags.hpp"
#include "platform/console.hpp"

#include <nlohmann/json.hpp>

namespace sandglyph::player {

void timeline(const Arguments& arguments) {
    const auto film = frames_of(read_word_flags(arguments), {}, report_warning);
    const Effect& effect = film->effect();
    for (std::int64_t frame = 0; film->has_frame(frame); ++frame) {
        film->seek_frame(frame);
        const GrainCounts counts = effect.counts();
        const nlohmann::ordered_json line{{"time", film->time_of(frame).count()},
                                          {"phase", app::Names<Phase>::of(effect.phase())},
                                          {"slide", effect.slide()},
                                          {"word", counts.word},
                                          {"air", counts.air},
                                          {"pile", counts.pile}};
        print(line.dump() + "\n");
    }
}

}  // namespace sandglyph::player
