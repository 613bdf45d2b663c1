-- Returns some orphans, as locate.lua does. A few of this node's own rooms come too, so that it finds any that it does
-- not run, as when the answer to a claim was lost.

local MOST, SAMPLE = 200, 5

for _, room in ipairs(redis.call('ZRANGEBYSCORE', key('asleep'), '-inf', now, 'LIMIT', 0, MOST)) do
  give(room, ASLEEP, '')
end

local found = {}
local owners = redis.call('SMEMBERS', key('nodes'))
table.insert(owners, '')
for _, owner in ipairs(owners) do
  local dead = isDead(owner)
  local count = dead and MOST - #found or owner == node and SAMPLE or 0
  for _, room in ipairs(count > 0 and redis.call('SRANDMEMBER', key('held:' .. owner), count) or {}) do
    local holder, saved = unpack(redis.call('HMGET', key('room:' .. room), 'owner', 'saved'))
    if holder ~= owner then
      redis.call('SREM', key('held:' .. owner), room)
    else
      -- One that waits for other rules is kept for as long as a node looks at it.
      keep('room:' .. room, 'tape:' .. room)
      table.insert(found, { room, dead and 'ORPHAN' or 'HELD', owner, saved or '' })
    end
  end
end
return found
