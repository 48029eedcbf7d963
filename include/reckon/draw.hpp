// Pictures of the three games, returned as bytes.
#pragma once

#include "reckon/draw/lander.hpp"
#include "reckon/draw/racetrack.hpp"
#include "reckon/draw/submarine.hpp"
