// Every limit of the server. docs/hosting.md lists them for the people who run one.
#pragma once

#include <chrono>
#include <cstddef>

#include "tictactoe/game.hpp"

namespace tictactoe::web {

using Clock = std::chrono::steady_clock;

namespace limits {

constexpr std::size_t kib = 1024;

constexpr std::size_t header_bytes = 16 * kib;
constexpr std::size_t form_bytes = 16 * kib;
constexpr std::size_t upload_bytes = max_record_bytes + form_bytes;
/// What may wait for a listener who does not read.
constexpr std::size_t backlog_bytes = 256 * kib;

constexpr std::size_t connections = 16'384;
constexpr std::size_t connections_per_address = 256;

constexpr std::chrono::seconds header_time{10};
/// To send a body, or to take a response.
constexpr std::chrono::seconds transfer_time{30};
/// Between requests on one connection.
constexpr std::chrono::seconds idle_connection{60};
/// The longest silence on a stream. live.js counts on it.
constexpr std::chrono::seconds heartbeat{15};

constexpr std::chrono::minutes idle_room{2};
constexpr std::chrono::days unplayed_room{7};
constexpr int listed_rooms = 50;

constexpr std::size_t thinking_threads = 4;
constexpr std::size_t thinking_queue = 1024;
constexpr std::size_t thinking_bytes = 48 * kib * kib;
constexpr std::chrono::milliseconds thinking_time{1000};
/// Fewer than the threads, so that long reviews never hold up the computer's moves.
constexpr std::size_t running_reviews = 2;
constexpr std::size_t kept_reviews = 64;
/// Shared out among a game's positions.
constexpr std::chrono::milliseconds review_time{10'000};

}  // namespace limits
}  // namespace tictactoe::web
