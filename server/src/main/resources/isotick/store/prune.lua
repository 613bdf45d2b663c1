-- Deletes some ended recordings that are over an age (ARGV[4]), or while all are over a size (ARGV[5]). Returns how
-- many it deleted, and the size of the rest.

local MOST = 500

local function totalBytes()
  return tonumber(redis.call('GET', key('bytes')) or 0)
end

-- A quiet room may have been written to long ago, so those that run are passed over, however many they are.
local deleted, running = 0, 0
while deleted < MOST do
  local id, writtenMs = unpack(redis.call('ZRANGE', key('recordings'), running, running, 'WITHSCORES'))
  if not id or (now - writtenMs <= tonumber(ARGV[4]) and totalBytes() <= tonumber(ARGV[5])) then
    break
  elseif isRunning(id) == 1 then
    running = running + 1
  else
    -- DEL frees the memory before the next write is judged, as UNLINK would not; and it works in a full store.
    redis.call('DEL', key('tape:' .. id))
    redis.call('DECRBY', key('bytes'), sizeOf(id))
    redis.call('HDEL', key('sizes'), id)
    redis.call('ZREM', key('recordings'), id)
    deleted = deleted + 1
  end
end
return { deleted, totalBytes() }
