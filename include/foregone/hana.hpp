// The parts that use Boost.Hana, for hosts and ARM: the table catalogue and the fold method.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/hana/catalogue.hpp>
#include <foregone/hana/fold.hpp>
