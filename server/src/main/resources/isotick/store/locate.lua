-- Says where a room (ARGV[4]) is: its id, its status, its node or the reason that it ended, and what was saved of it.

-- A store that has restarted empty has every room again within this time.
local REFILL_MS = 10000

local room = ARGV[4]
local owner, saved, ended = unpack(redis.call('HMGET', key('room:' .. room), 'owner', 'saved', 'ended'))
if ended then
  return { room, 'ENDED', ended, '' }
elseif not owner then
  return { room, servingMs() < REFILL_MS and 'UNSURE' or 'UNKNOWN', '', '' }
end
return { room, isDead(owner) and 'ORPHAN' or 'HELD', owner, saved or '' }
