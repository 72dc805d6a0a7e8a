#include "window/gui.hpp"

#include "window/theme.hpp"

#include <imgui.h>
#include <imgui_impl_opengl2.h>

#include <algorithm>

namespace player {

Gui::Gui(float scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    apply_theme(scale);
    ImGui_ImplOpenGL2_Init();
}

Gui::~Gui() {
    ImGui_ImplOpenGL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::begin_frame(sf::Vector2u window_size, sf::Time elapsed) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(window_size.x), static_cast<float>(window_size.y)};
    io.DeltaTime = std::max(elapsed.asSeconds(), 1e-4F);
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
}

void Gui::draw(sf::RenderTarget& target) {
    ImGui::Render();
    if (ImGui::GetDrawData()->TotalVtxCount == 0) return;
    target.pushGLStates();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    target.popGLStates();
    target.resetGLStates();
}

}  // namespace player
