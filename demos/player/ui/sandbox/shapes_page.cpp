#include "ui/sandbox/shapes_page.hpp"

#include "import/logo_files.hpp"
#include "storage/scene_file.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {

ShapesPage::ShapesPage() : image_{"", endings_of({FileKind::bitmap, FileKind::drawing})} {}

void ShapesPage::use_image(SandboxContext& context, const std::filesystem::path& file) {
    context.toolbox.choice().use_image(read_logo({.logo = file.string()}, context.editor.scene().size()));
}

void ShapesPage::lay_out(SandboxContext& context) {
    panel_.lay_out(context.form, context, [&](app::ShapeKind kind) {
        FileChooser& file = kind == app::ShapeKind::image ? image_ : mesh_;
        const bool entered = file.lay_out_field(context.controls);
        if (!file.lay_out_folder(context.controls, em(10)) && !entered) return;
        context.notices.attempt([&] {
            if (kind == app::ShapeKind::image) {
                use_image(context, file.path());
            } else {
                context.toolbox.choice().mesh = std::make_shared<app::Mesh>(load_mesh(file.path()));
            }
            context.controls.focus().move_to(Focus::grid);
        });
    });
}

}  // namespace sandglyph::player
