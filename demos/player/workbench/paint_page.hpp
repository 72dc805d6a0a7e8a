#pragma once

#include "workbench/slide_action.hpp"

namespace player {

/// Materials, tools, and the list of sources.
class PaintPage {
public:
    void lay_out(Workbench& bench);

private:
    void lay_out_sources(Workbench& bench);

    SlideAction slide_;
};

}  // namespace player
