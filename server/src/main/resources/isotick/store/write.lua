-- Stores a batch of writes, even in a full store if they are the last of their rooms (ARGV[4]). Each is its room, epoch,
-- sequence number, saved JSON or nothing, a name to keep the recording under or nothing, offset, bytes, how the room has
-- closed if it has, a count of batches of results, its page or nothing, and until when it now sleeps or 0; then the id
-- and the JSON of each of those batches.
-- For each it returns WRITTEN, FENCED, or the length that is left of a recording that has lost some.

local WRITTEN, FENCED = -1, -2
local TOMBSTONE_MS = 3600000

-- A string that is appended to is given as much again to grow into, up to 1 MB. Past this size that hardly matters.
local MAX_COMPACTED_BYTES = 8 * 1024 * 1024

local function resize(id, size)
  redis.call('INCRBY', key('bytes'), size - sizeOf(id))
  redis.call('HSET', key('sizes'), id, size)
end

local function copy(room, id)
  local size = sizeOf(room)
  redis.call('SET', key('tape:' .. id), redis.call('GETRANGE', key('tape:' .. room), 0, size - 1), 'PX', keepMs)
  resize(id, size)
  redis.call('ZADD', key('recordings'), now, id)
end

local function write(at)
  local room, epoch, sequence, saved, keepAs, offset, bytes, closed, batches, page, asleepUntil =
    unpack(ARGV, at, at + 10)
  epoch, sequence, offset = tonumber(epoch), tonumber(sequence), tonumber(offset)
  local roomKey, tapeKey = key('room:' .. room), key('tape:' .. room)
  local owner, storedEpoch, storedSequence, ended =
    unpack(redis.call('HMGET', roomKey, 'owner', 'epoch', 'sequence', 'ended'))
  storedEpoch, storedSequence = tonumber(storedEpoch or -1), tonumber(storedSequence or 0)
  if ended or storedEpoch > epoch or (storedEpoch == epoch and (owner ~= node or sequence < storedSequence)) then
    return FENCED
  end

  -- An epoch that the store has not seen is a new room's, or one that it forgot when it restarted.
  local size = sizeOf(room)
  local sound = redis.call('STRLEN', tapeKey) < size and 0 or size
  if offset > sound or (storedEpoch < epoch and saved == '') then
    return math.min(offset, sound)
  end
  redis.call('HSET', roomKey, 'epoch', epoch, 'sequence', sequence)
  if storedEpoch < epoch then
    give(room, owner, node)
  end
  for batch = at + 11, at + 10 + 2 * batches, 2 do
    putResults(ARGV[batch], ARGV[batch + 1], now)
  end
  if saved ~= '' then
    redis.call('HSET', roomKey, 'saved', saved)
  end
  if keepAs ~= '' and sound > 0 and sizeOf(keepAs) == 0 then
    copy(room, keepAs)
  end
  if #bytes > 0 then
    if offset == 0 then
      redis.call('DEL', tapeKey)
    end
    redis.call('SETRANGE', tapeKey, offset, bytes)
    size = offset + #bytes
    resize(room, size)
  end
  if size > 0 then
    redis.call('ZADD', key('recordings'), now, room)
  end
  keep('room:' .. room, 'tape:' .. room)

  if page ~= '' then
    redis.call('SADD', key('shown:' .. page), room)
    keep('shown:' .. page)
  end

  if asleepUntil ~= '0' then
    give(room, node, ASLEEP)
    redis.call('ZADD', key('asleep'), asleepUntil, room)
    -- It must be there even if no node has been for all that time.
    keepFor(asleepUntil - now + keepMs, 'room:' .. room, 'tape:' .. room, 'asleep', 'sizes', 'bytes', 'recordings',
      'pages', 'shown:' .. page, 'deployed', 'secret')
  elseif closed == 'moving' then
    give(room, node, '')
  elseif closed ~= '' then
    redis.call('SREM', key('held:' .. node), room)
    redis.call('DEL', roomKey)
    redis.call('HSET', roomKey, 'ended', closed)
    redis.call('PEXPIRE', roomKey, TOMBSTONE_MS)
    if size > 0 and size <= MAX_COMPACTED_BYTES then
      copy(room, room)
    end
  end
  return WRITTEN
end

if ARGV[4] == 'true' then
  evenIfFull()
end
local outcomes, at = {}, 5
while at <= #ARGV do
  table.insert(outcomes, write(at))
  at = at + 11 + 2 * ARGV[at + 8]
end
keep('sizes', 'bytes', 'recordings')
return outcomes
