-- The database of accounts and queues. ARGV[4] names an operation, and its arguments follow. Its keys are the only ones
-- that may never expire:
--
--   db:format    the version of what it holds
--   db:secret    a copy of "secret", so that a guest outlives any outage
--   db:r:KEY     a record
--   db:l:LIST    a sorted set

local FORMAT = 1
local operation = ARGV[4]

local format = tonumber(redis.call('GET', key('db:format')) or FORMAT)
if format > FORMAT then
  return redis.error_reply('its accounts are in format ' .. format .. ', and this release reads up to format ' .. FORMAT)
end

local function record(name)
  return key('db:r:' .. name)
end

local function list(name)
  return key('db:l:' .. name)
end

if operation == 'read' then
  local values = {}
  for at = 5, #ARGV do
    table.insert(values, redis.call('GET', record(ARGV[at])) or '')
  end
  return values
elseif operation == 'range' then
  return redis.call('ZRANGE', list(ARGV[5]), ARGV[6], ARGV[7], 'WITHSCORES')
elseif operation == 'position' then
  return { redis.call('ZRANK', list(ARGV[5]), ARGV[6]) or -1 }
elseif operation == 'size' then
  return { redis.call('ZCARD', list(ARGV[5])) }
end

-- A commit: the number of records that were read, each one's key and value, and then four arguments for each change.
local changes = 6 + 2 * ARGV[5]
for at = 6, changes - 1, 2 do
  if (redis.call('GET', record(ARGV[at])) or '') ~= ARGV[at + 1] then
    return { 0 }
  end
end
if changes <= #ARGV then
  -- A store that is out of memory refuses this write, and so the whole commit.
  redis.call('SET', key('db:format'), FORMAT)
  local secret = redis.call('GET', key('secret'))
  if secret then
    redis.call('SET', key('db:secret'), secret)
  end
end
for at = changes, #ARGV, 4 do
  local change, name, text, number = unpack(ARGV, at, at + 3)
  if change == 'put' and number == '0' then
    redis.call('SET', record(name), text)
  elseif change == 'put' then
    redis.call('SET', record(name), text, 'PX', number)
  elseif change == 'remove' then
    redis.call('DEL', record(name))
  elseif change == 'list' then
    redis.call('ZADD', list(name), number, text)
  else
    redis.call('ZREM', list(name), text)
  end
end
return { 1 }
