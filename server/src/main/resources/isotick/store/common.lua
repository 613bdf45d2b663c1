-- Comes before each of the other scripts. Every key starts with "isotick:", and all but those of database.lua expire.
--
--   nodes        set of the ids of nodes that are alive, or still hold rooms
--   node:ID      what a node says of itself. It expires with its lease, and the node is alive while it is there.
--   beats:ID     the number of a node's last heartbeat
--   held:ID      set of the rooms that a node holds; with no id, those that were released
--   room:ID      hash: owner, epoch, sequence, saved (JSON); once it has ended, just "ended" with the reason
--   tape:ID      a recording's bytes, up to the length that "sizes" gives
--   sizes        hash of each recording's length, and "bytes" their sum
--   recordings   sorted set of recordings, by the time of their last write
--   results      hash of the batches of results (JSON), and "due" a sorted set of when each may next be taken
--   beat         hash: the time of the last heartbeat of any node, and since when there has been no gap in them
--   secret       what the keys to recordings are signed with
--   asleep       sorted set of the rooms that sleep, by when they end
--   deployed     hash of when each version of the rules was first seen
--   pages        hash of each version's files, as a zip
--   shown:ID     set of the rooms whose recordings name a page

local node, leaseMs, keepMs = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
-- The owner of a room that sleeps in the store.
local ASLEEP = '-'

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function key(name)
  return 'isotick:' .. name
end

local function keepFor(ms, ...)
  for _, name in ipairs({ ... }) do
    if redis.call('PTTL', key(name)) < ms then
      redis.call('PEXPIRE', key(name), string.format('%d', ms))
    end
  end
end

local function keep(...)
  keepFor(keepMs, ...)
end

-- A store that is out of memory refuses a script only if its first write could take more.
local function evenIfFull()
  redis.call('DEL', key('nothing'))
end

-- For how long the store has been serving. After an outage every lease has run out, and no node is to blame.
local function servingMs()
  local beat = redis.call('HMGET', key('beat'), 'last', 'since')
  return beat[1] and now - beat[1] <= leaseMs and now - beat[2] or 0
end

local function isAlive(id)
  return redis.call('EXISTS', key('node:' .. id)) == 1
end

local function isDead(id)
  return id == '' or id == ASLEEP or (not isAlive(id) and servingMs() > leaseMs)
end

local function give(room, from, to)
  if from then
    redis.call('SREM', key('held:' .. from), room)
  end
  redis.call('HSET', key('room:' .. room), 'owner', to)
  if to == ASLEEP then
    return
  end
  redis.call('ZREM', key('asleep'), room)
  redis.call('SADD', key('held:' .. to), room)
  if to ~= '' then
    redis.call('SADD', key('nodes'), to)
  end
  keep('room:' .. room, 'held:' .. to, 'nodes')
end

local function sizeOf(id)
  return tonumber(redis.call('HGET', key('sizes'), id) or 0)
end

local function isRunning(id)
  return redis.call('HEXISTS', key('room:' .. id), 'owner')
end

local function putResults(id, json, dueMs)
  redis.call('HSET', key('results'), id, json)
  redis.call('ZADD', key('due'), dueMs, id)
  keep('results', 'due')
end
