-- Returns a recording's (ARGV[4]) bytes from an offset (ARGV[5]), at most so many (ARGV[6]).

local offset = tonumber(ARGV[5])
local length = math.min(tonumber(ARGV[6]), sizeOf(ARGV[4]) - offset)
return { length > 0 and redis.call('GETRANGE', key('tape:' .. ARGV[4]), offset, offset + length - 1) or '' }
