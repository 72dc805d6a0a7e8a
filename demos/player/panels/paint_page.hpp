#pragma once

#include "panels/workbench.hpp"

namespace player {

/// Materials, tools, and the list of sources.
class PaintPage {
public:
    void lay_out(Workbench& bench);

private:
    void lay_out_sources(Workbench& bench);

    std::optional<std::uint64_t> action_of_slide_;
};

}  // namespace player
