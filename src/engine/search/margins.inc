// Every margin is as in parameters.hpp.
