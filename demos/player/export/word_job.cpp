#include "export/word_job.hpp"

#include "app/options/reduced_motion.hpp"
#include "import/logo_files.hpp"

namespace sandglyph::player {

std::unique_ptr<app::WordFrames> frames_of(const WordJob& job, FrameDefaults defaults, const Warn& warn) {
    const Size size = job.size.value_or(defaults.size);
    const Options& options = job.settings.options;
    return std::make_unique<app::WordFrames>(LogoFiles{}.load(job.settings.slides, size, warn),
                                             job.reduced_motion ? app::with_reduced_motion(options) : options, size,
                                             job.fps.value_or(defaults.fps), warn);
}

}  // namespace sandglyph::player
