#include "training/player.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace tictactoe::training {
namespace {

/// The words of a file that are not in a comment, without their punctuation.
std::istringstream words_in(const std::filesystem::path& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::string words;
  for (std::string line; std::getline(file, line);) words += line.substr(0, line.find("//")) + ' ';
  std::ranges::replace_if(
      words, [](char c) { return c == ',' || c == '.' || c == '='; }, ' ');
  return std::istringstream(words);
}

void write_file(const std::filesystem::path& path, const std::string& text) {
  if (!(std::ofstream(path) << text << std::flush))
    throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

std::span<const Knob> knobs() {
  static constexpr auto all = std::to_array<Knob>({
      {"defence_depth", &Margins::defence_depth, 3},
      {"threat_extension", &Margins::threat_extension, 8},
      {"table_leniency", &Margins::table_leniency, 7},
      {"razoring", &Margins::razoring, 50},
      {"razoring_per_ply", &Margins::razoring_per_ply, 45},
      {"futility", &Margins::futility, 30},
      {"futility_per_ply", &Margins::futility_per_ply, 18},
      {"quiet_hope", &Margins::quiet_hope, 40},
      {"quiet_hope_per_ply", &Margins::quiet_hope_per_ply, 20},
      {"lag_futility", &Margins::lag_futility, 30},
      {"reduction_scale", &Margins::reduction_scale, 25},
      {"lag_reduction", &Margins::lag_reduction, 5},
      {"principal_leniency", &Margins::principal_leniency, 7},
      {"move_count", &Margins::move_count, 10},
      {"move_count_per_ply", &Margins::move_count_per_ply, 4},
      {"longest_lag", &Margins::longest_lag, 45},
      {"longest_lag_per_ply", &Margins::longest_lag_per_ply, 18},
      {"history_urgency", &Margins::history_urgency, 35},
      {"correction", &Margins::correction, 40},
      {"earlier_correction", &Margins::earlier_correction, 40},
  });
  return all;
}

Player Player::read(const std::filesystem::path& folder) {
  const auto network = std::make_shared<Network>();
  auto weights = words_in(folder / "weights.inc");
  for (std::int16_t& weight : numbers_of(*network)) {
    if (!(weights >> weight) || std::abs(weight) > max_weight) weights.setstate(std::ios::failbit);
  }
  if (!weights || !(weights >> std::ws).eof())
    throw std::runtime_error((folder / "weights.inc").string() + " does not fit this network");

  Player player{network, {}};
  auto margins = words_in(folder / "margins.inc");
  for (std::string name; margins >> name;) {
    const auto knob = std::ranges::find(knobs(), name, &Knob::name);
    if (knob == knobs().end() || !(margins >> player.margins.*knob->margin))
      throw std::runtime_error((folder / "margins.inc").string() + " has no margin at " + name);
  }
  return player;
}

void Player::write(const std::filesystem::path& folder, const std::string& origin) const {
  std::filesystem::create_directories(folder);
  std::string text = "// " + origin;
  const auto copy = std::make_unique<Network>(*network);
  for (std::size_t at = 0; const std::int16_t weight : numbers_of(*copy))
    text += fmt::format("{}{},", at++ % 16 == 0 ? "\n" : "", weight);
  write_file(folder / "weights.inc", text + '\n');
  text = "// " + origin + '\n';
  for (const Knob& knob : knobs())
    text += fmt::format(".{} = {},\n", knob.name, margins.*knob.margin);
  write_file(folder / "margins.inc", text);
}

}  // namespace tictactoe::training
